"""The attempt at a Daily Board that counts, practice on one, and an admin's trial of a weekday."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.rules import daily
from games.rules.refusals import Refused
from games.solo import progress
from games.solo.daily import dailies, panel
from games.solo.models import Run, Weekday
from games.solo.modes import Mode, Slot, SoloMode, register
from games.solo.play.openings import unsaved_run


class _BoardOfDate(SoloMode[Run]):
    heading_template = "solo/daily/heading.html"

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        if slot.day and slot.day > daily.day_of(now):
            raise Refused("day_to_come")

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        assert slot.day
        return unsaved_run(slot, *dailies.terms_and_seed(slot.day), now)


@register
class Daily(_BoardOfDate):
    key = Mode.DAILY
    title = _("Daily Board, %(day)s")
    route = "solo:day"
    counts = True
    is_ranked = True
    has_one_attempt = True
    allows_restart = False

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        super().check_open(slot, player, now)
        if slot.day != daily.day_of(now):
            raise Refused("day_over")

    def page_context(
        self, run: Run, player: Player | None, now: datetime, absolute_url: Callable[[str], str]
    ) -> dict[str, Any]:
        context = panel.context(player, now, run, absolute_url(reverse("solo:daily")))
        if run.day == daily.day_of(now):
            # The page stays at /daily/, which shows the result and moves on at midnight.
            context["address"] = ""
        return context


@register
class Practice(_BoardOfDate):
    key = Mode.PRACTICE
    title = _("Daily practice, %(day)s")
    route = "solo:practice"

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        """Practice would give away the tiles of an attempt that can still count."""
        super().check_open(slot, player, now)
        if slot.day and not daily.is_archived(slot.day, now):
            attempt = progress.runs_of(player).in_slot(Slot(Mode.DAILY, day=slot.day))
            if not attempt.on_record().exists():
                raise Refused("day_still_counts", day=slot.day)


@register
class WeekdayTrial(SoloMode[Run]):
    key = Mode.WEEKDAY_TRIAL
    title = key.label
    route = "solo:try_weekday"
    is_on_record = False
    is_for_staff = True
    heading_template = "solo/rounds/heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if weekday := Weekday.objects.filter(number=slot.number).first():
            return unsaved_run(slot, *dailies.trial(weekday), now)
        raise Refused("no_such_board")

    def page_context(
        self, run: Run, player: Player | None, now: datetime, absolute_url: Callable[[str], str]
    ) -> dict[str, Any]:
        return {"form_url": Weekday.objects.get(number=run.number).get_admin_url()}
