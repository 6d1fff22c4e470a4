"""The solo games that a returning player's home page leads with."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from games.rules import daily, runs, streaks
from games.rules.board import Cells
from games.solo import progress, words
from games.solo.daily import panel
from games.solo.models import PlayerRound, Run, Weekday
from games.solo.modes import Mode, Slot, endless_modes
from games.solo.rounds.roadmap import Roadmap

SAMPLE_CELLS = (0, 0, 2, 0, 4, 8, 16, 2, 256, 128, 64, 32, 512, 1024, 2048, 4)
"""A picture of Classic, for a player who has no run of it."""

_MOST_ITEMS = 3


class Item(NamedTuple):
    title: str
    url: str
    text: str
    cells: Cells


def items_for(player: Player, roadmap: Roadmap, now: datetime) -> list[Item]:
    """The run played last, today's board and other runs. New games fill any room that is left."""
    modes = [*endless_modes(), Mode.ROUND, Mode.PRACTICE, Mode.FROM_HERE]
    is_still_up = Exists(PlayerRound.objects.playable().filter(pk=OuterRef("number")))
    resumable = Q(mode__in=modes) | Q(is_still_up, mode=Mode.PLAYER_ROUND)
    in_progress = progress.runs_of(player).in_progress().filter(resumable)
    latest = in_progress.order_by(Coalesce("moved_at", "started_at").desc(), "-pk")[:_MOST_ITEMS]
    items = [Item(run.slot.title, run.slot.url, _state_of(run), tuple(run.cells)) for run in latest]
    if board := _daily_board(player, now):
        items.insert(1, board)
    urls = {item.url for item in items}
    items += (item for item in _new_games(roadmap) if item.url not in urls)
    return items[:_MOST_ITEMS]


def _state_of(run: Run) -> str:
    if run.terms.goal:
        left = run.terms.limit - run.moves_made
        return ngettext(
            "In progress, with %(count)s move left.",
            "In progress, with %(count)s moves left.",
            left,
        ) % {"count": left}
    return ngettext(
        "In progress, with %(count)s point.", "In progress, with %(count)s points.", run.score
    ) % {"count": intcomma(run.score)}


def _daily_board(player: Player, now: datetime) -> Item | None:
    """The board that /daily/ shows, unless the player has finished it."""
    today, yesterday = daily.day_of(now), panel.unfinished_day(player, now)
    attempt = progress.runs_of(player).in_slot(Slot(Mode.DAILY, day=yesterday or today)).first()
    title, url = _("Daily Board"), reverse("solo:daily")
    if attempt and attempt.ending:
        return None
    if attempt:
        text = _("Finish yesterday’s attempt by 02:00 UTC.") if yesterday else _state_of(attempt)
        return Item(title, url, text, tuple(attempt.cells))

    # The board is shown empty, because choosing the date's opening is slow.
    terms = Weekday.terms_on(today)
    assert terms.goal
    text = words.goal_task(terms.goal)
    if streak := streaks.streak(progress.stars_by_day(player).keys(), today):
        text = _("Play today to take your streak to %(days)s.") % {"days": streak + 1}
    return Item(title, url, text, (0,) * terms.side**2)


def _new_games(roadmap: Roadmap) -> Iterator[Item]:
    classic = Slot(Mode.CLASSIC)
    yield Item(classic.title, classic.url, _("Start a new game."), SAMPLE_CELLS)
    if (stop := roadmap.current) and not stop.stars:
        round_, slot = stop.round, Slot(Mode.ROUND, stop.round.number)
        cells = runs.opening(round_.terms, round_.seed).cells
        yield Item(slot.title, slot.url, words.goal_task(round_.goal), cells)
