"""The figures and charts of a profile. Each takes a fixed number of queries."""

from collections import Counter, defaultdict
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
_OUTCOMES = Outcome.WON, Outcome.DREW, Outcome.LOST


class Sample(NamedTuple):
    when: datetime
    value: int


class Trend(NamedTuple):
    """Scores or ratings over time. The samples are oldest first, and there is at least one."""

    samples: list[Sample]
    chart: charts.LineChart

    @property
    def highest(self) -> int:
        return max(sample.value for sample in self.samples)

    @property
    def lowest(self) -> int:
        return min(sample.value for sample in self.samples)

    @property
    def average(self) -> int:
        return round(sum(sample.value for sample in self.samples) / len(self.samples))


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


class WinsAndLosses(NamedTuple):
    against: str
    won: int
    drew: int
    lost: int


class MatchFigures(NamedTuple):
    """A player's record at one game for two."""

    game: Game
    rating: Rating | None
    ratings: Trend | None
    results: list[WinsAndLosses]


def endless(player: Player) -> list[EndlessFigures]:
    counted = Run.objects.filter(player=player, counts=True)
    totals = (
        counted.filter(mode__in=endless_modes())
        .values_list("mode", "largest_tile")
        .annotate(Count("finished_at"), Max("score"))
    )
    finished = counted.on_record().order_by("-finished_at", "-pk").values("pk")
    recent = (Q(pk__in=finished.filter(mode=mode)[:CHARTED]) for mode in endless_modes())
    charted = Run.objects.filter(reduce(or_, recent)).order_by("finished_at", "pk")
    latest = charted.values_list("mode", "finished_at", "score")
    figures = []
    for mode in endless_modes():
        rows = [row for row in totals if row[0] == mode]
        tiles = {tile: runs for _, tile, runs, _ in rows if runs}
        samples = [Sample._make(row[1:]) for row in latest if row[0] == mode]
        best = max((row[3] for row in rows), default=0)
        scores = _trend(samples, from_zero=True)
        finished_runs = sum(tiles.values())
        figures.append(EndlessFigures(Slot(mode), finished_runs, best, scores, _reached(tiles)))
    return figures


def matches(player: Player) -> list[MatchFigures]:
    ratings = {rating.game: rating for rating in player.ratings.all()}
    newest_first = player.rating_changes.order_by("-pk").values("pk")
    recent = (Q(pk__in=newest_first.filter(game=key)[:CHARTED]) for key in registry.GAMES)
    changes = RatingChange.objects.filter(reduce(or_, recent)).order_by("pk")
    counts, figures = _outcome_counts(player), []
    for game in registry.games():
        trend = _ratings([change for change in changes if change.game == game.key])
        figures.append(MatchFigures(game, ratings.get(game.key), trend, _results(counts[game.key])))
    return figures


def _outcome_counts(player: Player) -> dict[str, Counter[tuple[str, bool, str]]]:
    """By game, the number of matches for each opposing bot, assisted or not, and outcome."""
    opponents = Seat.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    decided = Seat.objects.counted().filter(player=player)
    rows = decided.annotate(
        against=Subquery(opponents.values("bot")),
        is_assisted=Exists(Match.objects.assisted().filter(pk=OuterRef("match"))),
    ).values_list("match__game", "against", "is_assisted", "outcome")
    counts: dict[str, Counter[tuple[str, bool, str]]] = defaultdict(Counter)
    for game, bot, is_assisted, outcome, count in rows.annotate(Count("pk")).order_by():
        counts[game][bot, is_assisted, outcome] = count
    return counts


def _ratings(changes: list[RatingChange]) -> Trend | None:
    """The trend starts with the rating before the first match shown."""
    start = [Sample(first.created_at, first.before) for first in changes[:1]]
    return _trend(start + [Sample(c.created_at, c.after) for c in changes], from_zero=False)


def _results(counts: Counter[tuple[str, bool, str]]) -> list[WinsAndLosses]:
    """Against people, then against each bot that was played, with assisted matches apart."""
    names = {("", False): _("People")}
    for level, bot in BOT_NAMES.items():
        names[level, False] = str(bot)
        # Translators: A row of a player's wins and losses, as in "Hard bot, assisted".
        names[level, True] = _("%(bot)s, assisted") % {"bot": bot}
    results = [
        WinsAndLosses(name, *(counts[level, is_assisted, outcome] for outcome in _OUTCOMES))
        for (level, is_assisted), name in names.items()
    ]
    return [row for row in results if row.won or row.drew or row.lost]


def _trend(samples: list[Sample], *, from_zero: bool) -> Trend | None:
    values = [sample.value for sample in samples]
    return Trend(samples, charts.line(values, from_zero=from_zero)) if samples else None


def _reached(runs_by_tile: dict[int, int]) -> list[Reached]:
    """For the largest tile and the few below it, the runs that got at least that far."""
    if not runs_by_tile:
        return []
    top = max(*runs_by_tile, 2**_TILES_SHOWN)
    tiles = [top >> halvings for halvings in reversed(range(_TILES_SHOWN))]
    counts = [sum(runs for best, runs in runs_by_tile.items() if best >= tile) for tile in tiles]
    return [Reached(*row) for row in zip(tiles, counts, charts.columns(counts), strict=True)]
