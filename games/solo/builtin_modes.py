"""Solo play's own modes. `modes.py` says what their attributes mean, and how to add one."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.guests import known_player
from accounts.models import Player
from games.rules import daily
from games.rules.chance import opening_board
from games.rules.refusals import Refused
from games.rules.terms import Terms
from games.solo import progress, words
from games.solo.daily import dailies, panel
from games.solo.daily.solutions import best_known
from games.solo.models import Ending, Round, Run, Weekday
from games.solo.models.rounds import new_seed
from games.solo.modes import Mode, Slot, SoloMode
from games.solo.play.openings import unsaved_run
from games.solo.rounds import solutions, tutorial


class Endless(SoloMode[Run]):
    side: int
    has_one_slot = True
    is_endless = True
    counts = True
    is_ranked = True
    allows_undo = True
    plays_offline = True
    heading_template = "solo/play/endless_heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        terms = Terms(self.side, opening=opening_board(self.side, new_seed()))
        return unsaved_run(slot, terms, new_seed(), now)


class Classic(Endless, key=Mode.CLASSIC):
    title = _("Classic")
    route = "solo:classic"
    side = 4


class Easy(Endless, key=Mode.EASY):
    title = pgettext_lazy("solo mode", "Easy")
    route = "solo:easy"
    side = 5


class ThreeByThree(Endless, key=Mode.THREE):
    title = "3×3"
    route = "solo:3x3"
    side = 3
    is_ranked = False


class SixBySix(Endless, key=Mode.SIX):
    title = "6×6"
    route = "solo:6x6"
    side = 6
    is_ranked = False


class FromHere(SoloMode[Run], key=Mode.FROM_HERE):
    """Its runs are started by `from_here.start`, so it has no board of its own to deal."""

    title = _("Unranked run")
    route = "solo:from_here"
    has_one_slot = True
    allows_undo = True
    heading_template = "solo/play/from_here_heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        raise Refused("no_moment_chosen")

    def finished_run_to_show(self, runs: QuerySet[Run]) -> Run | None:
        finished = runs.filter(finished_at__isnull=False, is_set_aside=False)
        return finished.order_by("finished_at").last()


class _AnyRound(SoloMode[Run]):
    heading_template = "solo/rounds/heading.html"

    def can_be_retried(self, slot: Slot) -> bool:
        return Round.objects.filter(number=slot.number).exists()

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if round_ := Round.objects.filter(number=slot.number).first():
            return unsaved_run(slot, round_.terms, round_.seed, now)
        raise Refused("no_such_board")


class RoundOnMap(_AnyRound, key=Mode.ROUND):
    title = _("Round %(number)s")
    route = "solo:round"
    counts = True
    is_on_map = True
    plays_offline = True

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        numbers = list(Round.objects.values_list("number", flat=True))
        last_open = progress.last_open_round(player, progress.stars_by_round(player), numbers)
        if slot.number in numbers and slot.number > last_open:
            raise Refused("round_locked", number=slot.number)

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        context: dict[str, Any] = {"round": Round.played_in(run)}
        if run.terms.goal and run.ending == Ending.CLEARED:
            link = request.build_absolute_uri(reverse("solo:map"))
            context["next_round"] = progress.round_after(run.number)
            context["share_line"] = words.round_share_line(
                run.number, run.terms.goal, run.stars, run.moves_made, link
            )
        return context | solutions.links_for(run, known_player(request))


class RoundTrial(_AnyRound, key="round_trial"):
    title = _("Trial of round %(number)s")
    route = "solo:try_round"
    is_on_record = False
    is_for_staff = True

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        saved = Round.objects.filter(number=run.number).first()
        return {"round": Round.played_in(run), "form_url": saved and saved.get_admin_url()}


class Tutorial(SoloMode[Run], key="tutorial"):
    title = _("Tutorial")
    route = "solo:lesson"
    is_on_record = False
    allows_coach = False
    shows_stars = False
    plays_offline = True
    heading_template = "solo/rounds/lesson_heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if lesson := tutorial.LESSONS.get(slot.number):
            return unsaved_run(slot, lesson.terms, tutorial.SEED, now)
        raise Refused("no_such_board")

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        return {
            "lesson": tutorial.LESSONS[run.number],
            "lessons": tutorial.LESSONS,
            "is_last_lesson": run.number == len(tutorial.LESSONS),
        }


class _BoardOfDate(SoloMode[Run]):
    has_days = True
    plays_offline = True
    heading_template = "solo/daily/heading.html"

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        if slot.day and slot.day > daily.day_of(now):
            raise Refused("day_to_come")

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        assert slot.day
        return unsaved_run(slot, *dailies.terms_and_seed(slot.day), now)

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        return {"best_known": best_known(run, now)}


class Daily(_BoardOfDate, key=Mode.DAILY):
    title = _("Daily Board, %(day)s")
    route = "solo:day"
    counts = True
    is_ranked = True
    has_one_attempt = True
    allows_coach = False
    allows_restart = False

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        super().check_open(slot, player, now)
        if slot.day != daily.day_of(now):
            raise Refused("day_over")

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        link = request.build_absolute_uri(reverse("solo:daily"))
        context = panel.context(known_player(request), now, run, link)
        if run.day == daily.day_of(now):
            # The page stays at /daily/, which shows the result and moves on at midnight.
            context["address"] = ""
        return context | super().page_context(run, request, now)


class Practice(_BoardOfDate, key=Mode.PRACTICE):
    title = _("Daily practice, %(day)s")
    route = "solo:practice"

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        """Practice would give away the tiles of an attempt that can still count."""
        super().check_open(slot, player, now)
        if slot.day and not daily.is_archived(slot.day, now):
            attempt = progress.runs_of(player).in_slot(Slot(Mode.DAILY, day=slot.day))
            if not attempt.on_record().exists():
                raise Refused("day_still_counts", day=slot.day)


class WeekdayTrial(SoloMode[Run], key="weekday_trial"):
    title = _("Trial of a weekday")
    route = "solo:try_weekday"
    is_on_record = False
    is_for_staff = True
    heading_template = "solo/rounds/heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if weekday := Weekday.objects.filter(number=slot.number).first():
            return unsaved_run(slot, *dailies.trial(weekday), now)
        raise Refused("no_such_board")

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        return {"form_url": Weekday.objects.get(number=run.number).get_admin_url()}
