"""The trained network, which says how many points are still to be expected after a slide.

Of the 67 million patterns, only the most common have a weight of their own. They are stored in two
files that are read in place, so that every process shares the one copy in the system's cache:

- `weights.npy` has the defaults, and then the patterns' own weights in the order of their numbers.
- `index.npy` has a word for each 32 patterns. Its low half has a bit for each that has a weight,
  and its high half is the place in `weights.npy` just before the first of those.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.bitboards import Boards, Values
from games.coach.engine.tuples import DEFAULTS, PATTERNS, default_of, patterns, symmetries

FOLDER = Path(__file__).parent / "trained"

_POINTS_PER_UNIT = 4
"""Weights are stored as 16-bit integers, in units of this many points."""
_BATCH = 512
"""So many boards are looked up at once. More would overflow the processor's nearest caches."""


class Network(NamedTuple):
    words: NDArray[np.int64]
    weights: NDArray[np.int16]

    @classmethod
    def load(cls, folder: Path) -> Self:
        files = (folder / "index.npy", folder / "weights.npy")
        return cls(*(np.asarray(np.load(file, mmap_mode="r")) for file in files))

    def save(self, folder: Path) -> None:
        np.save(folder / "index.npy", self.words)
        np.save(folder / "weights.npy", self.weights)

    @classmethod
    def from_training(cls, weights: NDArray[np.float32]) -> Self:
        """Takes a weight or NaN for every pattern, followed by the defaults."""
        has_weight = ~np.isnan(weights[:PATTERNS])
        bits = np.packbits(has_weight, bitorder="little").view("<u4").astype(np.int64)
        counts = np.bitwise_count(bits).astype(np.int64)
        places = DEFAULTS - 1 + counts.cumsum() - counts
        kept = np.concatenate([weights[PATTERNS:], weights[:PATTERNS][has_weight]])
        units = (kept / _POINTS_PER_UNIT).round().clip(-(2**15), 2**15 - 1)
        return cls(places << 32 | bits, units.astype(np.int16))

    def values(self, boards: Boards) -> Values:
        """The points to be expected from each board, which still awaits its new tile."""
        turned = np.stack(symmetries(boards))
        units = np.empty(len(boards))
        for start in range(0, len(boards), _BATCH):
            batch = slice(start, start + _BATCH)
            found = np.concatenate(patterns(turned[:, batch]))
            units[batch] = self.weights.take(self._places(found)).sum(axis=0, dtype=np.int32)
        return np.maximum(units, 0) * _POINTS_PER_UNIT

    def _places(self, found: Boards) -> Boards:
        words = self.words.take(found >> 5)
        # This keeps the bits up to the pattern's own, which becomes the sign.
        bits = words << (63 - (found & 31))
        places = (words >> 32) + np.bitwise_count(bits.view(np.uint64))
        rare = np.flatnonzero(bits >= 0)
        places.put(rare, default_of(found.take(rare)))
        return places  # type: ignore[no-any-return]


@cache
def trained() -> Network:
    """Opened on first use, which is only ever in a worker."""
    return Network.load(FOLDER)
