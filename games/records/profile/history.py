"""A player's finished runs and matches in one list, newest first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import OuterRef, QuerySet, Value
from django.utils.translation import gettext_lazy, pgettext

from accounts.models import Player
from games.matches import registry, state
from games.matches.lobby.paused import PausedMatch, summary
from games.matches.models import Match, Outcome, Seat
from games.matches.ratings.models import RatingChange
from games.races.models import RACE_MODES, Entry
from games.records.models.rankings import Kind
from games.solo.models import PlayerRound, Run
from games.solo.modes import Mode

PAGE_SIZE = 15

_SOLO_FILTERS: dict[str, tuple[object, Sequence[str]]] = {
    "classic": (Kind.CLASSIC.label, [Mode.CLASSIC]),
    "easy": (Kind.EASY.label, [Mode.EASY]),
    "3x3": ("3×3", [Mode.THREE]),
    "6x6": ("6×6", [Mode.SIX]),
    "rounds": (gettext_lazy("Rounds"), [Mode.ROUND, Mode.PLAYER_ROUND, Mode.CLUB_ROUND]),
    "daily": (gettext_lazy("Daily"), [Mode.DAILY, Mode.PRACTICE]),
    "races": (gettext_lazy("Races"), RACE_MODES),
}
"""The label and the modes of each tab for runs. Each game for two has a tab too, under its key."""
_RUN, _SEAT = 0, 1


class PlayedMatch(NamedTuple):
    seat: Seat
    opponent: Seat
    rating_change: RatingChange | None


class History(NamedTuple):
    page: Page[Any]
    games: list[Run | PlayedMatch]
    set_aside: list[Run]
    """Unfinished runs that can be resumed. They are at the top of every page."""
    paused: list[PausedMatch]
    """Unfinished matches against bots. They are at the top of every page too."""


def filters() -> dict[str, str]:
    """Each tab's label, by its value of `?show=`."""
    return {
        "all": pgettext("games in the history", "All"),
        **{name: str(label) for name, (label, _) in _SOLO_FILTERS.items()},
        **{game.key: str(game.short_name) for game in registry.games()},
    }


def history(player: Player, chosen: str, page_number: str | None) -> History:
    """One page of the chosen tab. A page out of range becomes the last one."""
    page = Paginator(_index(player, chosen), PAGE_SIZE).get_page(page_number)
    wanted = [(kind, pk) for _, kind, pk in page]
    # Django skips a query for an empty list of ids. With the id 0, which no row has, every page
    # makes the same number of queries.
    run_ids, seat_ids = ([0, *(pk for k, pk in wanted if k == kind)] for kind in (_RUN, _SEAT))
    runs = _runs(player, run_ids)
    played, paused = _matches(player, seat_ids)
    games: dict[tuple[int, int], Run | PlayedMatch] = {(_RUN, run.pk): run for run in runs}
    games |= {(_SEAT, match.seat.pk): match for match in played}

    set_aside = [run for run in runs if not (run.finished_at or run.is_unplayed)]
    if chosen != "all":
        set_aside = [run for run in set_aside if run.mode in _modes_in(chosen)]
        paused = [match for match in paused if match.game == chosen]
    return History(page, [games[key] for key in wanted if key in games], set_aside, paused)


def _modes_in(chosen: str) -> Sequence[str]:
    _, modes = _SOLO_FILTERS.get(chosen, ("", []))
    return modes


def _index(player: Player, chosen: str) -> QuerySet[Any, Any]:
    """A row of (time, _RUN or _SEAT, id) for each game of the tab, newest first."""
    runs = Run.objects.filter(player=player).on_record()
    solo = runs.annotate(kind=Value(_RUN)).values_list("finished_at", "kind", "id")
    seats = player.seats.filter(ended_at__isnull=False).exclude(outcome=Outcome.CALLED_OFF)
    # Few matches are unplayed, so this is cheaper than a join.
    seats = seats.exclude(match__in=Match.objects.filter(unplayed=True).values("pk"))
    played = seats.annotate(kind=Value(_SEAT)).values_list("ended_at", "kind", "id").order_by()
    if chosen in registry.GAMES:
        return played.filter(match__game=chosen).order_by("-ended_at", "-id")
    if chosen in _SOLO_FILTERS:
        return solo.filter(mode__in=_modes_in(chosen)).order_by("-finished_at", "-id")
    return solo.union(played, all=True).order_by("-finished_at", "kind", "-id")


def _runs(player: Player, ids: list[int]) -> list[Run]:
    """These runs, and those that can be resumed, in one query."""
    own = Run.objects.filter(player=player).select_related("removal").defer("moves")
    # No menu leads to a run in progress from “Play from here”, so it is listed too.
    resumable = own.set_aside() | own.in_progress().filter(mode=Mode.FROM_HERE)
    place = (
        Entry.objects.filter(run=OuterRef("pk"), run__mode__in=RACE_MODES)
        .with_places()
        .values("place")
    )
    runs = (own.filter(pk__in=ids) | resumable).annotate(race_place=place)
    return list(runs.annotate(round_name=PlayerRound.name_for_runs()).order_by("-pk"))


def _matches(player: Player, seat_ids: list[int]) -> tuple[list[PlayedMatch], list[PausedMatch]]:
    """The matches of these seats, and the player's paused matches. One query reads both."""
    matches = Seat.objects.filter(pk__in=seat_ids).values("match")
    changes = {c.match_id: c for c in player.rating_changes.filter(match__in=matches)}
    live = player.seats.filter(ended_at=None, match__unplayed=False).values("match")
    seats = Seat.objects.filter(match__in=matches.order_by().union(live.order_by()))
    seats = seats.select_related("player", "match").defer("match__actions")
    by_number = {(s.match_id, s.number): s for s in seats.order_by("-match__created_at")}
    paused = [s.match for s in by_number.values() if s.bot and not s.ended_at]
    played = [
        PlayedMatch(seat, by_number[seat.match_id, 1 - seat.number], changes.get(seat.match_id))
        for seat in by_number.values()
        if seat.pk in seat_ids
    ]
    return played, [summary(state.load(match.state)) for match in paused]
