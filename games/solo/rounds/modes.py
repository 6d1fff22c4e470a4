"""The rounds on the map, an admin's trial of a round, and the tutorial's lessons."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.rules.refusals import Refused
from games.solo import progress, words
from games.solo.models import Ending, Round, Run
from games.solo.modes import Mode, Slot, SoloMode, register
from games.solo.play.openings import unsaved_run
from games.solo.rounds import solutions, tutorial


class _AnyRound(SoloMode[Run]):
    heading_template = "solo/rounds/heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if round_ := Round.objects.filter(number=slot.number).first():
            return unsaved_run(slot, round_.terms, round_.seed, now)
        raise Refused("no_such_board")


@register
class RoundOnMap(_AnyRound):
    key = Mode.ROUND
    title = _("Round %(number)s")
    route = "solo:round"
    counts = True
    is_on_map = True

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        numbers = list(Round.objects.values_list("number", flat=True))
        last_open = progress.last_open_round(player, progress.stars_by_round(player), numbers)
        if slot.number in numbers and slot.number > last_open:
            raise Refused("round_locked", number=slot.number)

    def page_context(
        self, run: Run, player: Player | None, now: datetime, absolute_url: Callable[[str], str]
    ) -> dict[str, Any]:
        context: dict[str, Any] = {"round": Round.played_in(run)}
        if run.terms.goal and run.ending == Ending.CLEARED:
            link = absolute_url(reverse("solo:map"))
            context["next_round"] = progress.round_after(run.number)
            context["share_line"] = words.round_share_line(
                run.number, run.terms.goal, run.stars, run.moves_made, link
            )
        return context | solutions.links_for(run, player)


@register
class RoundTrial(_AnyRound):
    key = Mode.ROUND_TRIAL
    title = _("Trial of round %(number)s")
    route = "solo:try_round"
    is_on_record = False
    is_for_staff = True

    def page_context(
        self, run: Run, player: Player | None, now: datetime, absolute_url: Callable[[str], str]
    ) -> dict[str, Any]:
        saved = Round.objects.filter(number=run.number).first()
        return {"round": Round.played_in(run), "form_url": saved and saved.get_admin_url()}


@register
class Tutorial(SoloMode[Run]):
    key = Mode.TUTORIAL
    title = key.label
    route = "solo:lesson"
    is_on_record = False
    shows_stars = False
    heading_template = "solo/rounds/lesson_heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if lesson := tutorial.LESSONS.get(slot.number):
            return unsaved_run(slot, lesson.terms, tutorial.SEED, now)
        raise Refused("no_such_board")

    def page_context(
        self, run: Run, player: Player | None, now: datetime, absolute_url: Callable[[str], str]
    ) -> dict[str, Any]:
        return {
            "lesson": tutorial.LESSONS[run.number],
            "lessons": tutorial.LESSONS,
            "is_last_lesson": run.number == len(tutorial.LESSONS),
        }
