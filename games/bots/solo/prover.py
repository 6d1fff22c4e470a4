"""Prove that a round can be cleared, by a beam search that knows the coming tiles."""

import time
from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from games.bots.solo.chase import Chase
from games.bots.solo.lines import Board, pack, with_rank
from games.rules import runs
from games.rules.board import Cells, with_tile
from games.rules.chance import OPENING_TILES, new_tile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

__all__ = ["Proof", "prove", "prove_all", "stars_for"]

_WIDTHS = (12, 50, 200, 800, 3200, 12800)


class Proof(NamedTuple):
    moves: str
    """The shortest clear found, as letters; empty if none was."""
    stars: int
    """What those moves earn."""
    most_stars: int
    """No play can earn more. Above `stars`, the search gave up: a better clear may still exist."""

    @property
    def is_impossible(self) -> bool:
        return self.most_stars == 0

    def __str__(self) -> str:
        if self.is_impossible:
            return "It can’t be cleared: no way of playing meets the goal within the limit."
        if not self.stars:
            return "No clear was found in the time allowed, though one may exist."
        moves = "1 move" if len(self.moves) == 1 else f"{len(self.moves)} moves"
        found = f"It can be cleared with {('one star', 'two stars', 'three stars')[self.stars - 1]}"
        if self.stars == 3:
            return f"{found}, in {moves}."
        if self.stars == self.most_stars:
            return f"{found}, in {moves}. No way of playing earns more."
        return f"{found}, in {moves}. More stars may be possible, but none were found in time."


def prove(terms: Terms, seed: str, seconds: float) -> Proof:
    """Look for a three-star clear with ever wider beams, for about `seconds` at most."""
    if terms.goal is None:
        raise ValueError("An endless game has no goal to prove.")
    search = _Search(terms, terms.goal, seed, time.monotonic() + seconds)
    moves, stars = "", 0
    try:
        search.rule_out_by_size()
        for width in _WIDTHS:
            if stars == terms.stars(search.fewest):
                break
            if found := search.beam(width, len(moves) - 1 if moves else terms.limit):
                # The search has its own quick boards, so the real rules get the last word.
                moves, stars = found, stars_for(found, terms, seed)
                assert stars, f"The search and the rules disagree about {moves}."
    except TimeoutError:
        pass
    return Proof(moves, stars, terms.stars(search.fewest))


def prove_all(rounds: Sequence[tuple[Terms, str]], until: float) -> list[Proof]:
    """Prove each (terms, seed) by one deadline, a `time.time()`, however many there are.

    They share the time, and what the easy ones leave goes to a second try at the hard ones.
    """
    proofs = [Proof("", 0, 3)] * len(rounds)
    for _ in range(2):
        unsettled = [i for i, proof in enumerate(proofs) if proof.stars < proof.most_stars]
        for done, i in enumerate(unsettled):
            again = prove(*rounds[i], (until - time.time()) / (len(unsettled) - done))
            best = max(proofs[i], again, key=lambda proof: proof.stars)
            proofs[i] = best._replace(most_stars=min(proofs[i].most_stars, again.most_stars))
    return proofs


def stars_for(moves: str, terms: Terms, seed: str) -> int:
    """What these moves earn by the real rules; 0 unless the last of them clears the round."""
    try:
        *earlier, last = (runs.outcome(s.after, terms) for s in runs.replay(moves, terms, seed))
    except ValueError:
        return 0
    return terms.stars(len(moves)) if last is runs.Outcome.CLEARED and not any(earlier) else 0


class _Search:
    def __init__(self, terms: Terms, goal: Goal, seed: str, deadline: float) -> None:
        self._terms, self._goal, self._seed, self._deadline = terms, goal, seed, deadline
        self._opening = runs.opening(terms, seed).cells
        self._chase = Chase(terms.side, goal)
        self._tile_after = cache(self._work_out_tile)
        self.fewest = 1
        """It is certain that no clear takes fewer moves."""

    def rule_out_by_size(self) -> None:
        """Tile values don't depend on the moves, so each move count has only so much to offer."""
        stock = _Stock(self._goal, self._opening)
        for made in range(self._terms.limit):
            self._check_time()
            stock.add(self._tile_value(made))
            if stock.might_meet_goal(made + 1):
                return
            self.fewest = made + 2

    def beam(self, width: int, limit: int) -> str:
        """A clear in `limit` moves at most, keeping the `width` best positions after each."""
        chase = self._chase
        paths: dict[tuple[Board, int], str] = {(pack(self._opening), 0): ""}
        kept_all = True
        for made in range(limit):
            rank, ranking = self._tile_after(made)
            following = {}
            for (board, count), path in paths.items():
                self._check_time()
                for direction, slid, counted in chase.moves(board, count):
                    after = with_rank(slid, next(i for i in ranking if not slid[i]), rank)
                    if chase.is_met(after, counted):
                        return path + direction[0]
                    following[after, counted] = path + direction[0]
            if kept_all:
                self.fewest = max(self.fewest, made + 2 if following else limit + 1)
            if not following:
                break
            kept_all = kept_all and len(following) <= width
            best = nlargest(width, following, key=lambda position: chase.promise(*position))
            paths = {position: following[position] for position in best}
        return ""

    def _tile_value(self, made: int) -> int:
        if made < len(self._terms.first_tiles):
            return self._terms.first_tiles[made].value
        return new_tile((0,) * len(self._opening), self._seed, OPENING_TILES + made).value

    def _work_out_tile(self, made: int) -> tuple[int, tuple[int, ...]]:
        """The rank of the tile that follows `made` earlier moves, and the cells that it prefers."""
        fixed = [tile.cell for tile in self._terms.first_tiles[made : made + 1]]
        return self._tile_value(made).bit_length() - 1, (*fixed, *self._ranking(made))

    def _ranking(self, made: int) -> Iterator[int]:
        cells: Cells = (0,) * len(self._opening)
        while 0 in cells:
            tile = new_tile(cells, self._seed, OPENING_TILES + made)
            cells = with_tile(cells, *tile)
            yield tile.cell

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeoutError


class _Stock:
    """Every tile dealt so far, fused as if any two equal tiles could meet at any time."""

    def __init__(self, goal: Goal, opening: Cells) -> None:
        self._goal = goal
        self._total = 0
        """In binary, the tiles that are left when all have fused."""
        self._usable = self._points = self._fusions = 0
        for value in filter(None, opening):
            self.add(value)

    def add(self, value: int) -> None:
        if value <= self._goal.tile:
            self._usable += value
        carry = value
        while self._total & carry:
            carry *= 2
            self._points += carry
            self._fusions += 1
        self._total += value

    def might_meet_goal(self, moves_made: int) -> bool:
        goal = self._goal
        match goal.kind:
            case GoalKind.TILE:
                return self._total >= goal.tile
            case GoalKind.SCORE:
                return self._points >= goal.count
            case GoalKind.TILES:
                return self._usable >= goal.count * goal.tile
            case GoalKind.MERGES:
                return self._usable >= goal.count * goal.tile * 2
            case GoalKind.COMBO:
                return min(moves_made, self._fusions // 2) >= goal.count
