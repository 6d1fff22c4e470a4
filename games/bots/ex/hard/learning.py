"""Fitting a network to examples, by gradient descent with Adam."""

from math import exp, sqrt
from typing import NamedTuple

from games.bots.ex.hard.features import Vector
from games.bots.ex.hard.network import Network, activate, dot

_WEIGHT_DECAY = 0.01


class Example(NamedTuple):
    inputs: Vector
    chance: float
    """The chance to win."""


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(min(30.0, -log_odds)))


class Learner:
    def __init__(self, network: Network) -> None:
        self._rows = [list(row) for row in (*network.hidden, network.output)]
        self._means = [[0.0] * len(row) for row in self._rows]
        self._squares = [[0.0] * len(row) for row in self._rows]
        self._steps = 0

    def network(self) -> Network:
        return Network([list(row) for row in self._rows[:-1]], list(self._rows[-1]))

    def learn(self, batch: list[Example], rate: float) -> None:
        """One step that lowers the cross-entropy of a batch."""
        self._steps += 1
        rate *= sqrt(1 - 0.999**self._steps) / (1 - 0.9**self._steps)
        for index, gradient in enumerate(self._gradients(batch)):
            row, means, squares = self._rows[index], self._means[index], self._squares[index]
            for i, slope in enumerate(gradient):
                means[i] = mean = 0.9 * means[i] + 0.1 * slope
                squares[i] = square = 0.999 * squares[i] + 0.001 * slope * slope
                row[i] -= rate * (mean / (sqrt(square) + 1e-6) + _WEIGHT_DECAY * row[i])

    def _gradients(self, batch: list[Example]) -> list[Vector]:
        hidden, output = self._rows[:-1], self._rows[-1]
        signals = [[dot(row, example.inputs) for row in hidden] for example in batch]
        levels = [[activate(signal) for signal in row] for row in signals]
        errors = [chance_of(dot(output, levels[i])) - batch[i].chance for i in range(len(batch))]
        columns = list(zip(*(example.inputs for example in batch), strict=True))
        gradients = []
        for unit, weight in enumerate(output):
            deltas = [
                error * weight * max(0.0, min(1.0, (signals[i][unit] + 1) / 2))
                for i, error in enumerate(errors)
            ]
            gradients.append([dot(deltas, column) for column in columns])
        return [*gradients, [dot(errors, column) for column in zip(*levels, strict=True)]]
