"""A network with one hidden layer, which turns features into the log-odds of winning."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import mul
from pathlib import Path
from random import Random

from games.bots.ex.hard.features import GROUP_SIZES, Vector

WEIGHTS = Path(__file__).with_name("weights.json")
SHOP_KINDS = ("no-win", "win")

_FORMAT = 1
_HIDDEN = 32


class Network:
    def __init__(self, hidden: list[Vector], output: Vector) -> None:
        self.hidden, self.output = hidden, output
        bounds = pairwise([0, *accumulate(GROUP_SIZES)])
        self._groups = [[row[start:stop] for row in hidden] for start, stop in bounds]

    def signal(self, group: int, features: Vector) -> Vector:
        """What one group of features adds to each hidden unit's input."""
        return [dot(row, features) for row in self._groups[group]]

    def log_odds(self, a: Vector, b: Vector, c: Vector, d: Vector) -> float:
        """The evaluation, from the signals of the four groups."""
        total = 0.0
        for unit, weight in enumerate(self.output):
            total += weight * activate(a[unit] + b[unit] + c[unit] + d[unit])
        return total


def activate(signal: float) -> float:
    """A rectifier with a rounded corner, so that small purchases make small differences."""
    return 0.0 if signal < -1 else signal if signal > 1 else (signal + 1) * (signal + 1) / 4


def dot(a: Sequence[float], b: Sequence[float]) -> float:
    total: float = sum(map(mul, a, b))
    return total


def untrained(rng: Random) -> Network:
    hidden = [[rng.gauss(0, 0.05) for _ in range(sum(GROUP_SIZES))] for _ in range(_HIDDEN)]
    return Network(hidden, [0.2 * (-1) ** unit for unit in range(_HIDDEN)])


def read(path: Path) -> dict[str, Network]:
    """A network for each kind of shop. Raises ValueError if the file holds anything else."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        networks = {
            kind: Network(
                [[float(weight) for weight in row] for row in stored[kind]["hidden"]],
                [float(weight) for weight in stored[kind]["output"]],
            )
            for kind in SHOP_KINDS
        }
        fits = stored["format"] == _FORMAT and all(
            [len(row) for row in network.hidden] == [sum(GROUP_SIZES)] * len(network.output)
            for network in networks.values()
        )
    except (KeyError, TypeError, ValueError):
        fits = False
    if not fits:
        raise ValueError(f"{path} does not hold weights for this version of Hard.")
    return networks


def write(path: Path, networks: dict[str, Network]) -> None:
    stored: dict[str, object] = {"format": _FORMAT}
    for kind, network in networks.items():
        stored[kind] = {
            "hidden": [[round(weight, 4) for weight in row] for row in network.hidden],
            "output": [round(weight, 4) for weight in network.output],
        }
    draft = path.with_name(path.name + ".part")  # An interrupted run keeps the last whole file.
    text = json.dumps(stored, separators=(",", ":")).replace("],", "],\n")
    draft.write_text(text + "\n", encoding="utf-8")
    draft.replace(path)


@cache
def trained() -> dict[str, Network]:
    return read(WEIGHTS)
