"""How good it is to end this turn with a given line of play and a given basket of purchases."""

from games.bots.ex.hard import features
from games.bots.ex.hard.features import Vector
from games.bots.ex.hard.network import Network
from games.bots.ex.hard.odds import chance_of_energy, opponent_odds, own_odds
from games.bots.ex.hard.threats import Threats
from games.bots.ex.search import Line
from games.bots.ex.shopping import final_points
from games.rules.ex.cards import CARDS
from games.rules.ex.shop import POINTS_CARDS
from games.rules.ex.views import View

Basket = tuple[str, ...]

_FIXED, _PURCHASES, _BOARD, _STANDING = range(4)
"""The groups of features, in the network's order."""


class _Group:
    """A group of features, with what it adds to each hidden unit's input."""

    def __init__(self, network: Network, group: int, values: Vector) -> None:
        self.values = values
        self.signal = network.signal(group, values)


class _Board:
    def __init__(self, evaluator: "Evaluator", line: Line) -> None:
        threats = Threats(line.grid)
        own, theirs = threats.points(evaluator.own), threats.points(evaluator.other)
        self.part = _Group(evaluator.network, _BOARD, features.board(threats, own, theirs))
        self.swing = own * (1 - evaluator.other.moves[1]) - theirs
        """How the merges left on this board are expected to change the lead."""
        self.own_lock, self.their_lock = threats.lock(evaluator.own), threats.lock(evaluator.other)
        self.standings: dict[int, _Group] = {}


class Evaluator:
    """One is made for each decision. It caches the groups of features that it has worked out."""

    def __init__(self, view: View, network: Network, lead: int) -> None:
        self.view, self.network, self.lead = view, network, lead
        self.own, self.other = own_odds(view), opponent_odds(view)
        self._totals = features.totals_of(view.owned[view.turn])
        self._fixed = _Group(network, _FIXED, features.fixed(view, self.own, self.other))
        self._buyable_points = sum(
            CARDS[card].points_bought
            * chance_of_energy(copies * CARDS[card].price, self.other.energy, self.other.spread)
            for card in POINTS_CARDS
            for copies in range(1, min(3, view.shop[card]) + 1)
        )
        self._baskets: dict[Basket, _Group] = {}
        self._boards: dict[Line, _Board] = {}

    def worth(self, line: Line, basket: Basket) -> float:
        """The log-odds of winning."""
        a, b, c, d = self._groups(line, basket)
        return self.network.log_odds(a.signal, b.signal, c.signal, d.signal)

    def inputs(self, line: Line, basket: Basket) -> Vector:
        a, b, c, d = self._groups(line, basket)
        return a.values + b.values + c.values + d.values

    def _groups(self, line: Line, basket: Basket) -> tuple[_Group, _Group, _Group, _Group]:
        if basket not in self._baskets:
            bought = features.purchases(self.view, self._totals, basket)
            self._baskets[basket] = _Group(self.network, _PURCHASES, bought)
        if line not in self._boards:
            self._boards[line] = _Board(self, line)
        board = self._boards[line]
        lead = self.lead + line.points + final_points(basket)
        if lead not in board.standings:
            standing = features.standing(
                lead, lead + board.swing, board.own_lock, board.their_lock, self._buyable_points
            )
            board.standings[lead] = _Group(self.network, _STANDING, standing)
        return self._fixed, self._baskets[basket], board.part, board.standings[lead]
