"""Review a lost round or daily, to find where its goal slipped away.

Each move is compared with the coach's by a few games that are played out from both. The largest
gaps are then measured again with many more games, so that no verdict rests on the first figures.
The work comes in pieces that pickle, so that a process pool can do it and show progress:

    chunks = plan(letters, terms, seed)
    verdict = conclude([move for chunk in chunks for move in examine(chunk, terms)], terms)

Only `plan` has the seed, so no move is judged by the tiles that followed it.
"""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from games.coach.reasons import Explanation
from games.coach.rounds.advice import after_slide, clears, leaves_enough, weigh_for_goal
from games.coach.rounds.batched.playouts import chances
from games.coach.rounds.reasons import explain
from games.rules import runs
from games.rules.board import Cells, Direction
from games.rules.terms import Terms

_MOST_STUDIED = 100
"""The last moves of a longer run. No stock round allows more."""
_MOVES_IN_CHUNK = 10
_PLAYED_OUT_FOR_A_MOVE = 1_200
"""Moves. A position far from the limit has longer games, so it gets fewer."""
_FEWEST_GAMES, _MOST_GAMES = 24, 100
_SUSPECTS = 6
_GAMES_TO_CONFIRM = 200
_COSTLY = 0.15
"""About three standard errors of a confirmed gap."""
_SLIM = 0.1
_MOST_SLIPS = 3

Chunk = Sequence[tuple[runs.Position, Direction]]


class Comparison(NamedTuple):
    """A move beside the coach's, with a good player's chance of the goal after each."""

    position: runs.Position
    played: Direction
    better: Direction
    chance: float
    better_chance: float

    @property
    def loss(self) -> float:
        return self.better_chance - self.chance


class Slip(NamedTuple):
    moves_made: int
    """The moves before this one."""
    cells: Cells
    played: Direction
    better: Direction
    chance: float
    better_chance: float
    is_out_of_reach: bool
    """After the played move, no tiles and no play could meet the goal."""
    is_clear_missed: bool
    reason: Explanation | None


class Verdict(NamedTuple):
    slips: Sequence[Slip] = ()
    """The costliest few, in the order of play."""
    lost_at: int | None = None
    """`moves_made` of the slip that lost most of the chance; None if no single move did."""
    slim_from: int | None = None
    """After so many moves the chance was slim for good; None if it never was before the end."""
    moves_studied: int = 0
    moves_agreed: int = 0
    """How many of them the coach would have played too."""


def plan(letters: str, terms: Terms, seed: str, skipped: int = 0) -> list[Chunk]:
    """The moves to study. The first `skipped` moves aren't the player's own."""
    steps = list(runs.replay(letters, terms, seed))[skipped:][-_MOST_STUDIED:]
    moves = [(step.before, step.direction) for step in steps]
    starts = range(0, len(moves), _MOVES_IN_CHUNK)
    return [moves[start : start + _MOVES_IN_CHUNK] for start in starts]


def examine(chunk: Chunk, terms: Terms) -> list[Comparison]:
    moves = [(position, played, _best(position, played, terms)) for position, played in chunk]
    games = _PLAYED_OUT_FOR_A_MOVE // (terms.limit - chunk[0][0].moves_made)
    return _compare(moves, terms, min(max(games, _FEWEST_GAMES), _MOST_GAMES), trial=0)


def conclude(moves: Sequence[Comparison], terms: Terms) -> Verdict:
    suspects = nlargest(
        _SUSPECTS,
        (move for move in moves if move.played != move.better),
        key=lambda move: (clears(move.position, move.better, terms), move.loss),
    )
    confirmed = _compare([move[:3] for move in suspects], terms, _GAMES_TO_CONFIRM, trial=1)
    slips = [_slip(move, terms) for move in sorted(confirmed, key=lambda move: -move.loss)]
    lost = min(filter(_is_decisive, slips), key=lambda slip: _came_back(slip, moves), default=None)
    others = [slip for slip in slips if slip is not lost and _is_costly(slip)]
    shown = ([lost, *others] if lost else others)[:_MOST_SLIPS]
    return Verdict(
        slips=sorted(shown, key=lambda slip: slip.moves_made),
        lost_at=lost.moves_made if lost else None,
        slim_from=_slim_from(moves),
        moves_studied=len(moves),
        moves_agreed=sum(move.played == move.better for move in moves),
    )


def _best(position: runs.Position, played: Direction, terms: Terms) -> Direction:
    """The coach's move, or the played one if that is just as good."""
    opinion = weigh_for_goal(position, terms)
    assert opinion.best
    return played if opinion.values[played] == opinion.values[opinion.best] else opinion.best


def _compare(
    moves: Sequence[tuple[runs.Position, Direction, Direction]],
    terms: Terms,
    games: int,
    trial: int,
) -> list[Comparison]:
    tried = list(dict.fromkeys((position, way) for position, *ways in moves for way in ways))
    slid = [after_slide(position, way, terms) for position, way in tried]
    chance = dict(zip(tried, chances(slid, terms, games, trial), strict=True))
    return [
        Comparison(position, played, better, chance[position, played], chance[position, better])
        for position, played, better in moves
    ]


def _slip(move: Comparison, terms: Terms) -> Slip:
    position, played, better, chance, better_chance = move
    return Slip(
        *(position.moves_made, position.cells, played, better, chance, better_chance),
        is_out_of_reach=not leaves_enough(position, played, terms),
        is_clear_missed=clears(position, better, terms),
        reason=explain(position, played, better, terms),
    )


def _is_costly(slip: Slip) -> bool:
    return slip.is_clear_missed or slip.better_chance - slip.chance >= _COSTLY


def _is_decisive(slip: Slip) -> bool:
    if slip.is_out_of_reach:
        return slip.better_chance >= _SLIM
    return slip.is_clear_missed or (_is_costly(slip) and slip.chance <= slip.better_chance / 2)


def _came_back(slip: Slip, moves: Sequence[Comparison]) -> bool:
    """Whether later tiles or moves gave back half of the chance that the slip lost."""
    later = (move.better_chance for move in moves if move.position.moves_made > slip.moves_made)
    return max(later, default=0) > (slip.chance + slip.better_chance) / 2


def _slim_from(moves: Sequence[Comparison]) -> int | None:
    slim_from = None
    for move in reversed(moves):
        if max(move.chance, move.better_chance) >= _SLIM:
            break
        slim_from = move.position.moves_made
    return slim_from
