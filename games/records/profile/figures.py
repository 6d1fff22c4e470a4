"""The figures and charts of a profile. Each takes a fixed number of queries."""

from datetime import datetime
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, Q, Subquery
from django.utils.translation import gettext as _

from accounts.models import Player
from games.matches import registry
from games.matches.game import Game
from games.matches.models import BOT_NAMES, Match, Outcome, Seat
from games.matches.ratings.models import Rating, RatingChange
from games.records import charts
from games.solo.models import Run
from games.solo.modes import Slot, endless_modes

CHARTED = 50
"""How many of the latest runs or rated matches a chart shows."""
_TILES_SHOWN = 6


class Sample(NamedTuple):
    when: datetime
    value: int


class Trend(NamedTuple):
    """Scores or ratings over time. The samples are oldest first, and there is at least one."""

    samples: list[Sample]
    chart: charts.LineChart
    lowest: int
    highest: int
    average: int


class Reached(NamedTuple):
    tile: int
    runs: int
    column: charts.Column


class EndlessFigures(NamedTuple):
    """A player's finished runs of one size. Those with an undo are left out."""

    slot: Slot
    runs: int
    best: int
    scores: Trend | None
    tiles: list[Reached]


class MatchFigures(NamedTuple):
    """A player's record at one game for two."""

    game: Game
    rating: Rating | None
    ratings: Trend | None
    results: list[tuple[str, int, int, int]]
    """Each kind of opponent that was played, with the matches won, drawn and lost."""


def endless(player: Player) -> list[EndlessFigures]:
    """The figures of Classic and Easy, and of any other size that the player has tried."""
    counted = Run.objects.filter(player=player, counts=True)
    by_tile = counted.filter(mode__in=endless_modes()).values("mode", "largest_tile")
    totals = by_tile.annotate(runs=Count("finished_at"), best=Max("score"))
    finished = counted.on_record().order_by("-finished_at", "-pk").values("pk")
    recent = (Q(pk__in=finished.filter(mode=mode)[:CHARTED]) for mode in endless_modes())
    charted = Run.objects.filter(reduce(or_, recent)).order_by("finished_at", "pk")
    latest = charted.values_list("mode", "finished_at", "score")
    figures = []
    for mode in endless_modes():
        rows = [row for row in totals if row["mode"] == mode]
        if not (rows or Slot(mode).solo_mode.is_ranked):
            continue
        tiles = {row["largest_tile"]: row["runs"] for row in rows if row["runs"]}
        best = max((row["best"] for row in rows), default=0)
        samples = [Sample._make(sample) for its_mode, *sample in latest if its_mode == mode]
        scores = _trend(samples, from_zero=True)
        finished_runs = sum(tiles.values())
        figures.append(EndlessFigures(Slot(mode), finished_runs, best, scores, _reached(tiles)))
    return figures


def matches(player: Player) -> list[MatchFigures]:
    ratings = {rating.game: rating for rating in player.ratings.all()}
    newest_first = player.rating_changes.order_by("-pk").values("pk")
    recent = (Q(pk__in=newest_first.filter(game=key)[:CHARTED]) for key in registry.GAMES)
    changes = RatingChange.objects.filter(reduce(or_, recent)).order_by("pk")
    results, figures = _results(player), []
    for game in registry.games():
        trend = _ratings([change for change in changes if change.game == game.key])
        rows = [
            (name, *counts)
            for opponent, name in _opponents().items()
            if (counts := results.get((game.key, *opponent)))
        ]
        figures.append(MatchFigures(game, ratings.get(game.key), trend, rows))
    return figures


def _results(player: Player) -> dict[tuple[str, str, bool], tuple[int, int, int]]:
    """The matches won, drawn and lost, by game, opposing bot, and whether they were assisted."""
    opponents = Seat.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    decided = Seat.objects.counted().filter(player=player)
    groups = decided.values_list(
        "match__game",
        Subquery(opponents.values("bot")),
        Exists(Match.objects.assisted().filter(pk=OuterRef("match"))),
    )
    rows = groups.order_by().annotate(
        won=Count("pk", filter=Q(outcome=Outcome.WON)),
        drew=Count("pk", filter=Q(outcome=Outcome.DREW)),
        lost=Count("pk", filter=Q(outcome=Outcome.LOST)),
    )
    return {row[:3]: row[3:] for row in rows}


def _ratings(changes: list[RatingChange]) -> Trend | None:
    """The trend starts with the rating before the first match shown."""
    start = [Sample(first.created_at, first.before) for first in changes[:1]]
    return _trend(start + [Sample(c.created_at, c.after) for c in changes], from_zero=False)


def _opponents() -> dict[tuple[str, bool], str]:
    """The name of each row of results, by the bot and whether the matches were assisted."""
    names = {("", False): _("People")}
    for level, bot in BOT_NAMES.items():
        names[level, False] = str(bot)
        # Translators: A row of a player's wins and losses, as in "Hard bot, assisted".
        names[level, True] = _("%(bot)s, assisted") % {"bot": bot}
    return names


def _trend(samples: list[Sample], *, from_zero: bool) -> Trend | None:
    if not samples:
        return None
    values = [sample.value for sample in samples]
    chart = charts.line(values, from_zero=from_zero)
    return Trend(samples, chart, min(values), max(values), round(sum(values) / len(values)))


def _reached(runs_by_tile: dict[int, int]) -> list[Reached]:
    """For the largest tile and the few below it, the runs that got at least that far."""
    if not runs_by_tile:
        return []
    top = max(*runs_by_tile, 2**_TILES_SHOWN)
    tiles = [top >> halvings for halvings in reversed(range(_TILES_SHOWN))]
    counts = [sum(runs for best, runs in runs_by_tile.items() if best >= tile) for tile in tiles]
    return [Reached(*row) for row in zip(tiles, counts, charts.columns(counts), strict=True)]
