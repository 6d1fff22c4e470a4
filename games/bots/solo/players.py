"""Two simulated players, for setting a round's limit and marks. Neither knows the coming tiles."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.bots.solo.chase import Chase
from games.bots.solo.lines import Board, pack, with_rank
from games.rules import runs
from games.rules.board import Direction, legal_slides
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

__all__ = ["Player", "Results", "casual", "good", "moves_needed", "simulate"]

Player = Callable[[runs.Position], Direction]

_CELLS_IMAGINED = 6
_DECISIVE = 1e9
_PATIENCE = 500
"""Runs go on at least this long, to show by how much a limit is too tight."""


def casual(side: int, goal: Goal) -> Player:
    """Keeps to the bottom left corner, takes the points on offer there, and never plans."""

    def choose(position: runs.Position) -> Direction:
        slides = legal_slides(position.cells)
        homeward = [way for way in (Direction.DOWN, Direction.LEFT) if way in slides]
        if homeward:
            return max(homeward, key=lambda way: slides[way].points)
        return Direction.RIGHT if Direction.RIGHT in slides else Direction.UP

    return choose


def good(side: int, goal: Goal) -> Player:
    """Plays for the goal, weighing each move by the best reply to some likely new tiles."""
    chase = Chase(side, goal)

    def value(board: Board, count: int) -> float:
        return _DECISIVE if chase.is_met(board, count) else chase.promise(board, count)

    def outlook(board: Board, count: int) -> float:
        if chase.is_met(board, count):
            return math.inf
        empty = [cell for cell, rank in enumerate(board) if not rank]
        replies = [
            [value(after, n) for _, after, n in chase.moves(with_rank(board, cell, 1), count)]
            for cell in empty[:: math.ceil(len(empty) / _CELLS_IMAGINED)]
        ]
        return sum(max(values, default=-_DECISIVE) for values in replies) / len(replies)

    def choose(position: runs.Position) -> Direction:
        count = position.score if goal.kind is GoalKind.SCORE else position.tally
        moves = chase.moves(pack(position.cells), count)
        return max(moves, key=lambda move: outlook(move[1], move[2]))[0]

    return choose


def moves_needed(player: Player, terms: Terms, seed: str) -> int | None:
    """How long the player takes to meet the goal, limit aside; None if it never does."""
    terms = replace(terms, limit=max(_PATIENCE, terms.limit))
    position = runs.opening(terms, seed)
    while (ending := runs.outcome(position, terms)) is None:
        step = runs.advance(position, player(position), terms, seed)
        assert step, "Players choose among the legal moves."
        position = step.after
    return position.moves_made if ending is runs.Outcome.CLEARED else None


class Results(NamedTuple):
    games: int
    needed: Sequence[int]
    """The moves taken in each game that met the goal, fewest first."""

    def percentile(self, percent: int) -> int | None:
        """Among the games that met the goal."""
        if not self.needed:
            return None
        return self.needed[math.ceil(len(self.needed) * percent / 100) - 1]

    def share_with(self, stars: int, terms: Terms) -> float:
        """The share of all games that earn at least these stars."""
        return sum(terms.stars(moves) >= stars for moves in self.needed) / self.games


def simulate(player: Player, terms: Terms, games: int) -> Results:
    """Play the terms on many seeds, since marks set from one would only reflect its luck."""
    needed = (moves_needed(player, terms, f"simulation/{game}") for game in range(games))
    return Results(games, sorted(moves for moves in needed if moves is not None))
