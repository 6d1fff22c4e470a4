"""Whether the coach's advice on crowded boards stands up to play-outs.

    .venv/bin/python -m benchmarks.coach.crowded [POSITIONS]

It takes positions from the games of three kinds of player, until it has POSITIONS of each kind in
which one move is far safer than another. The play-outs that judge them have tiles of their own,
and search every move, which the coach's own play-outs don't.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from games.coach import expectimax
from games.coach.engine import playouts, positions
from games.coach.engine.bitboards import DIRECTIONS, Boards, Values, ranks_of, slides
from games.coach.engine.search import move_values
from games.coach.lines import unpack
from games.coach.review import judge
from games.rules.board import Cells, Direction

_FAR_SAFER = 0.2
_CROWDED = 2
"""The most empty cells of a crowded board."""
_GAMES_AT_ONCE = 40
_POSITIONS_OF_A_GAME = 12

_JUDGE = playouts.Care(empty_cells=16, depth=2)
_JUDGED_GAMES = 150
_SIFT = playouts.Care(empty_cells=-1, depth=1)
_SIFTED_GAMES = 20
"""A few quick play-outs set aside the many positions in which every move is as safe."""


class Player(NamedTuple):
    rate: Callable[[Boards], Values]
    """How much they like each move, as a row for each direction."""
    slips: float
    """The share of their moves that are random."""


class Judged(NamedTuple):
    cells: Cells
    survival: dict[Direction, float]

    @property
    def safest(self) -> Direction:
        return max(self.survival, key=self.survival.__getitem__)

    @property
    def risky(self) -> list[Direction]:
        most = self.survival[self.safest]
        return [way for way, chance in self.survival.items() if chance <= most - _FAR_SAFER]


def _by_points(boards: Boards) -> Values:
    """The largest merge, and otherwise towards one corner."""
    habit: Values = np.array([[6.0], [5.0], [2.0], [0.0]])
    return habit + np.stack(slides(boards)[1])


def _by_heuristic(boards: Boards) -> Values:
    rated = [expectimax.Search(bytes(ranks), ()).values() for ranks in ranks_of(boards).tolist()]
    return np.array([[each.get(way, 0) for each in rated] for way in DIRECTIONS])


_PLAYERS = {
    "weak": Player(_by_points, slips=0.1),
    "middling": Player(_by_heuristic, slips=0.0),
    "strong": Player(lambda boards: move_values(boards, 1), slips=0.0),
}


def _crowded_boards(player: Player, rng: np.random.Generator) -> Boards:
    """A few from each of some games."""
    slid = playouts.with_new_tiles(np.zeros(_GAMES_AT_ONCE, np.int64), rng)[0]
    found = []
    while len(slid):
        boards, empty = playouts.with_new_tiles(slid, rng)
        afters = np.stack(slides(boards)[0])
        is_legal = afters != boards
        found.append(boards[(empty <= _CROWDED) & (is_legal.sum(axis=0) > 1)])
        is_slip = rng.random(len(boards)) < player.slips
        liking = np.where(is_slip, rng.random(afters.shape), player.rate(boards))
        chosen = np.where(is_legal, liking, -np.inf).argmax(axis=0)
        slid = chosen.choose(afters)[is_legal.any(axis=0)]
    return rng.permutation(np.concatenate(found))[: _GAMES_AT_ONCE * _POSITIONS_OF_A_GAME]


def _play_out(boards: Boards, games: int, care: playouts.Care, rng: np.random.Generator) -> Values:
    """A row for each direction, with NaN where it is illegal."""
    afters = np.stack(slides(boards)[0])
    chances = np.full(afters.shape, np.nan)
    chances[afters != boards] = playouts.survival(afters[afters != boards], games, rng, care)
    return chances


def judged_positions(kind: str) -> Iterator[Judged]:
    rng = np.random.default_rng(list(kind.encode()))
    while True:
        boards = _crowded_boards(_PLAYERS[kind], rng)
        sifted = _play_out(boards, _SIFTED_GAMES, _SIFT, rng)
        gaps = np.nanmax(sifted, axis=0) - np.nanmin(sifted, axis=0)
        for board in boards[gaps >= _FAR_SAFER, None]:
            chances = _play_out(board, _JUDGED_GAMES, _JUDGE, rng)[:, 0].tolist()
            legal = {way: c for way, c in zip(DIRECTIONS, chances, strict=True) if not np.isnan(c)}
            yield Judged(unpack(bytes(ranks_of(board)[0].tolist())), legal)


def _far_safer(kind: str, count: int) -> list[Judged]:
    found = (each for each in judged_positions(kind) if each.risky)
    return list(tqdm(islice(found, count), kind, count, leave=False))


def _share(results: list[bool]) -> str:
    return f"{fmean(results):.1%} of {len(results)}"


def _report_advice(kind: str, judged: list[Judged]) -> None:
    preferred, flagged = [], []
    for each in judged:
        values = positions.values(each.cells)
        preferred += [values[each.safest] > values[way] for way in each.risky]
        flagged += [judge(each.cells, way).is_flagged for way in each.risky]
    print(f"{kind}: prefers the safer move in {_share(preferred)}, flags {_share(flagged)}")


def _report_calibration(judged: list[Judged]) -> None:
    pairs = [
        (stated, each.survival[way])
        for each in judged
        for way, stated in positions.survival(each.cells).items()
    ]
    print("\nStated  Played out  Moves")
    for low, high in pairwise((0, 0.2, 0.4, 0.6, 0.8, 0.95, 1.01)):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            stated, seen = map(fmean, zip(*band, strict=True))
            print(f"{stated:6.1%}  {seen:10.1%}  {len(band):5}")
    print(f"Mean difference for a move: {fmean(abs(a - b) for a, b in pairs):.1%}")


def main(count: int = 100) -> None:
    judged = {kind: _far_safer(kind, count) for kind in _PLAYERS}
    judged["all"] = [each for found in judged.values() for each in found]
    for kind, found in judged.items():
        _report_advice(kind, found)
    _report_calibration(judged["all"])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
