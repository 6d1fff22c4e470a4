"""A player's finished runs and matches in one list, newest first."""

from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, Value
from django.utils.translation import gettext_lazy, pgettext

from accounts.models import Player
from games.matches import registry, state
from games.matches.game import Game
from games.matches.lobby.paused import PausedMatch, summary
from games.matches.models import Match, Outcome, Seat
from games.matches.ratings.models import RatingChange
from games.solo.models import Run
from games.solo.modes import Mode

PAGE_SIZE = 15

_SOLO_FILTERS = {
    "classic": Mode.CLASSIC.label,
    "easy": Mode.EASY.label,
    "rounds": gettext_lazy("Rounds"),
    "daily": gettext_lazy("Daily"),
    "races": gettext_lazy("Races"),
}
_MODES = {
    "classic": [Mode.CLASSIC],
    "easy": [Mode.EASY],
    "rounds": [Mode.ROUND],
    "daily": [Mode.DAILY, Mode.PRACTICE],
    "races": [Mode.RACE],
}
_RUN, _SEAT = 0, 1


class PlayedMatch(NamedTuple):
    seat: Seat
    opponent: Seat
    rating_change: RatingChange | None


class History(NamedTuple):
    page: Page[Any]
    games: list[Run | PlayedMatch]
    set_aside: list[Run]
    """Unfinished runs that can be resumed. They head every page."""
    paused: list[PausedMatch]
    """Unfinished matches against bots, which do the same."""


def filters() -> dict[str, str]:
    """Each tab's label, by its value of `?show=`."""
    for_two = {name: game.short_name for name, game in _games_by_filter().items()}
    labels = {"all": pgettext("games in the history", "All"), **_SOLO_FILTERS, **for_two}
    return {name: str(label) for name, label in labels.items()}


def history(player: Player, chosen: str, page_number: str | None) -> History:
    """A page out of range becomes the last one."""
    page = Paginator(_index(player, chosen), PAGE_SIZE).get_page(page_number)
    wanted = [(kind, pk) for _, kind, pk in page]
    games: dict[tuple[int, int], Run | PlayedMatch] = {}
    # No row has the id 0. It keeps the number of queries the same for a page without that kind.
    run_ids, seat_ids = ([0, *(pk for k, pk in wanted if k == kind)] for kind in (_RUN, _SEAT))
    own = Run.objects.filter(player=player).select_related("removal", "race_entry").defer("moves")
    # No menu leads to the run that “Play from here” began last, so it is listed too.
    resumable = own.set_aside() | own.in_progress().filter(mode=Mode.FROM_HERE)
    runs = list((own.filter(pk__in=run_ids) | resumable).order_by("-pk"))
    games |= {(_RUN, run.pk): run for run in runs}
    played, paused = _matches(player, seat_ids)
    games |= {(_SEAT, match.seat.pk): match for match in played}
    shown = [run for run in runs if chosen == "all" or run.mode in _MODES.get(chosen, ())]
    set_aside = [run for run in shown if not (run.finished_at or run.is_unplayed)]
    game = _games_by_filter().get(chosen)
    paused = [match for match in paused if chosen == "all" or (game and match.game == game.key)]
    return History(page, [games[key] for key in wanted if key in games], set_aside, paused)


def _games_by_filter() -> dict[str, Game]:
    return {
        "matches" if game.key == registry.DEFAULT else game.key: game for game in registry.games()
    }


def _index(player: Player, chosen: str) -> QuerySet[Any, Any]:
    runs = Run.objects.filter(player=player).on_record()
    if chosen in _MODES:
        runs = runs.filter(mode__in=_MODES[chosen])
    seats = player.seats.filter(ended_at__isnull=False).exclude(outcome=Outcome.CALLED_OFF)
    solo = runs.annotate(kind=Value(_RUN)).values_list("finished_at", "kind", "id")
    # Few matches are unplayed, so this is cheaper than a join.
    seats = seats.exclude(match__in=Match.objects.filter(unplayed=True).values("pk"))
    played = seats.annotate(kind=Value(_SEAT)).values_list("ended_at", "kind", "id").order_by()
    if game := _games_by_filter().get(chosen):
        return played.filter(match__game=game.key).order_by("-ended_at", "-id")
    rows = solo.union(played, all=True) if chosen == "all" else solo
    return rows.order_by("-finished_at", "kind", "-id")


def _matches(player: Player, seat_ids: list[int]) -> tuple[list[PlayedMatch], list[PausedMatch]]:
    """Those of these seats, and the paused ones, which come with the same query."""
    matches = Seat.objects.filter(pk__in=seat_ids).values("match")
    changes = {c.match_id: c for c in player.rating_changes.filter(match__in=matches)}
    live = player.seats.filter(ended_at=None, match__unplayed=False).values("match")
    seats = Seat.objects.filter(match__in=matches.order_by().union(live.order_by()))
    seats = seats.select_related("player", "match").defer("match__actions")
    by_place = {(s.match_id, s.number): s for s in seats.order_by("-match__created_at")}
    paused = [s.match for s in by_place.values() if s.bot and not s.ended_at]
    played = [
        PlayedMatch(seat, by_place[seat.match_id, 1 - seat.number], changes.get(seat.match_id))
        for seat in by_place.values()
        if seat.pk in seat_ids
    ]
    return played, [summary(state.load(match.state)) for match in paused]
