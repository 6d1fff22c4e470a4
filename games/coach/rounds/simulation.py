"""How the simulated players fare under a round's terms."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from games.coach.rounds.deal import Deal
from games.coach.rounds.players import DISTINCT_GAMES, Style, strategy_for
from games.rules.terms import Terms


class Results(NamedTuple):
    games: int
    needed: Sequence[int]
    """The moves taken in each game that met the goal, fewest first."""

    def moves_for(self, share: float) -> int | None:
        """The moves within which this share of all games met the goal, if so many did."""
        enough = max(math.ceil(round(self.games * share, 6)), 1)
        return self.needed[enough - 1] if enough <= len(self.needed) else None

    def share_with(self, stars: int, terms: Terms) -> float:
        """The share of all games that earn at least these stars."""
        return sum(terms.stars(moves) >= stars for moves in self.needed) / self.games


def play(style: Style, game: int, deal: Deal, until: float = math.inf) -> str:
    """One game's moves as letters, or "" if it doesn't clear the round.

    It raises TimeoutError at `until`, a `time.time()`.
    """
    evaluator = deal.evaluator
    choose = strategy_for(style, evaluator, game)
    board, count, letters = deal.opening, 0, ""
    while len(letters) < deal.terms.limit and (moves := evaluator.moves(board, count)):
        if time.time() >= until:
            raise TimeoutError
        direction, slid, count = choose(board, moves)
        board = deal.with_new_tile(slid, len(letters))
        letters += direction[0]
        if evaluator.is_met(board, count):
            return letters
    return ""


def on_seed(
    terms: Terms, seed: str, games: Mapping[Style, int], until: float = math.inf
) -> dict[Style, Results]:
    """Games of each style on one seed, which is what a round's players get."""
    deal = Deal(terms, seed)
    return {
        style: _results(
            play(style, game, deal, until) for game in range(DISTINCT_GAMES.get(style, count))
        )
        for style, count in games.items()
    }


def on_other_seeds(terms: Terms, games: Mapping[Style, int]) -> dict[Style, Results]:
    """Each game on a seed of its own, so that one seed's luck doesn't decide the results."""
    deals = [Deal(terms, f"simulation/{game}") for game in range(max(games.values()))]
    return {
        style: _results(play(style, game, deals[game]) for game in range(count))
        for style, count in games.items()
    }


def _results(games: Iterable[str]) -> Results:
    lengths = sorted(map(len, games))
    return Results(len(lengths), [length for length in lengths if length])
