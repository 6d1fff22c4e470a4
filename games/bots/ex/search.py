"""A beam search of what one turn can do to the board. Every bot but `random` is built on it."""

from collections.abc import Iterator
from itertools import combinations
from operator import attrgetter

from games.bots.ex.grid import Grid, best_merges, count_empty, exponents, pack, slides
from games.rules.ex.cards import CARDS, LARGEST_TO_MULTIPLY, Target
from games.rules.ex.views import View

_MAX_LINES = 12_000
"""After finding this many lines, a search continues only the best one, to bound its time."""

_AIMED = [card for card in CARDS.values() if card.target is not Target.NONE]
_ONE_COPY = {card.id: 1 << 4 * index for index, card in enumerate(_AIMED)}
"""A hand is packed into an integer, with four bits to count each card that needs a target."""
_MULTIPLY_MASK = 15 * _ONE_COPY["multiply"]
_PLAY = {card.id: [f"play {card.id} {cell}" for cell in range(9)] for card in _AIMED}
_SWAPS = [(a, b, f"play swap {a} {b}") for a, b in combinations(range(9), 2)]


class Line:
    """A sequence of plays and slides, and the state after it. The turn could end after any line.

    `merge` is what the best slide on its board would score, and `doubled` is what a merge would
    score after one Multiply. Each line extends the line in `before` by one `action`.
    """

    def __init__(self, grid: Grid, hand: int, moves: int, energy: int, points: int) -> None:
        self.grid, self.hand, self.moves, self.energy = grid, hand, moves, energy
        self.points = points
        self.merge, self.doubled = best_merges(grid)
        self.empty = count_empty(grid)
        self.before: Line | None = None
        self.action = ""
        self.estimate = 0.0

    @property
    def locks(self) -> bool:
        return not (self.empty or self.merge)

    @property
    def actions(self) -> list[str]:
        return [*self.before.actions, self.action] if self.before else []


def search(view: View, width: int, caution: float = 0.0) -> list[Line]:
    """Every line that the search meets, shortest first. Play the free cards before calling it.

    Only the best `width` lines of each length are continued.
    `caution` is how much a merge left for the opponent counts against a line.
    """
    hand = sum(_ONE_COPY.get(card, 0) for card in view.hand)
    start = Line(pack(view.board), hand, view.moves, view.energy, 0)
    lines, beam = [start], [start]
    while beam:
        found: dict[int, Line] = {}
        for line in beam:
            for action, grid, hand, moves, energy, points in _steps(line):
                key = hand << 36 | grid  # At one depth, the hand implies the moves left.
                if (known := found.get(key)) is None or known.points < points:
                    found[key] = step = Line(grid, hand, moves, energy, points)
                    step.before, step.action = line, action
                    step.estimate = _estimate(step, caution)
        lines += found.values()
        beam = [line for line in found.values() if (line.hand or line.moves) and not line.locks]
        beam.sort(key=attrgetter("estimate"), reverse=True)
        del beam[width if len(lines) < _MAX_LINES else 1 :]
    return lines


def _estimate(line: Line, caution: float) -> float:
    if not line.moves:
        return line.points - caution * line.merge
    doubled = line.doubled if line.hand & _MULTIPLY_MASK and line.energy else 0
    return line.points + 0.9 * max(line.merge, doubled) + line.moves


def _steps(line: Line) -> Iterator[tuple[str, Grid, int, int, int, int]]:
    grid, hand, moves, energy, points = line.grid, line.hand, line.moves, line.energy, line.points
    if moves:
        for action, after, gained in slides(grid):
            yield action, after, hand, moves - 1, energy, points + gained
    if not hand:
        return
    cells = exponents(grid)
    for card in _AIMED:
        one, left = _ONE_COPY[card.id], energy - (card.cost or 0)
        if hand & 15 * one and left >= 0:
            for action, change in _changes(card.id, cells):
                yield action, grid + change, hand - one, moves, left, points + card.points


def _changes(card: str, cells: list[int]) -> list[tuple[str, int]]:
    """Each legal play of a card, with what it adds to the grid."""
    play = _PLAY[card]
    if card == "swap":
        return [
            (action, (cells[b] - cells[a]) * ((1 << 4 * a) - (1 << 4 * b)))
            for a, b, action in _SWAPS
            if cells[a] and cells[b] and cells[a] != cells[b]
        ]
    if card == "multiply":
        limit = LARGEST_TO_MULTIPLY.bit_length()
        return [(play[i], 1 << 4 * i) for i in range(9) if 0 < cells[i] < limit]
    if card == "divide":
        return [(play[i], -1 << 4 * i) for i in range(9) if cells[i] > 1]
    if card == "remove":
        return [(play[i], -cells[i] << 4 * i) for i in range(9) if cells[i]]
    exponent = CARDS[card].tile.bit_length() - 1
    return [(play[i], exponent << 4 * i) for i in range(9) if not cells[i]]
