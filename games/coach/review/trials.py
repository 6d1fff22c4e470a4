"""Play-outs that try a move against the better one: a few first, and more where they tell."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from games.coach.engine import positions
from games.coach.reasons import lock_risk
from games.coach.review.moments import Survival
from games.rules.board import Cells, Direction, slide

RISKY_GAP = 0.1
"""A move is risky if its chance of survival lies this far below the better move's."""
SLIGHT_GAP = 0.05

# A part of a review spends at most what 800 whole games cost, and usually about half of that.
_SCREEN_GAMES, _SCREEN_MOVES, _MOST_SCREENED = 16, 20, 20
_FIRST_GAMES, _FIRST_TRIALS = 12, 8
_SECOND_GAMES, _SECOND_TRIALS = 36, 4
_THIRD_GAMES, _THIRD_TRIALS = 72, 1
_LEAST_ERRORS = 1.3
"""The standard errors that a gap must exceed. Few will do, since the search has found it too."""


class Trial(NamedTuple):
    cells: Cells
    played: Direction
    better: Direction
    games: int = 0
    """How many were played after each of the two moves."""
    survival: Survival = Survival(0, 0)

    @property
    def error(self) -> float:
        """The gap's standard error. A win and a loss are added, so that few games prove little."""
        shares = [(share * self.games + 1) / (self.games + 2) for share in self.survival]
        return sqrt(sum(share * (1 - share) for share in shares) / self.games)

    @property
    def shows_risk(self) -> bool:
        return self.survival.gap >= max(RISKY_GAP, _LEAST_ERRORS * self.error)

    @property
    def leans_to_risk(self) -> bool:
        """The gap is too small to prove much by itself, but is a good share of what was left."""
        return self.survival.gap >= max(SLIGHT_GAP, RISKY_GAP * self.survival.better)

    @property
    def clears_move(self) -> bool:
        return -self.survival.gap >= _LEAST_ERRORS * self.error

    @property
    def is_close(self) -> bool:
        return abs(self.survival.gap - RISKY_GAP) < 2 * self.error


def hold(wanted: Mapping[int, Trial], even_if_safe: Collection[int]) -> dict[int, Trial]:
    """Returns the trials that were worth holding, as far as there is time, under the same keys.

    The most urgent must come first.
    """
    trials = dict(islice(wanted.items(), _MOST_SCREENED))
    in_danger = _in_danger(trials)
    safe = [key for key in trials if key in even_if_safe and key not in in_danger]
    trials = {key: trials[key] for key in [*in_danger, *safe][:_FIRST_TRIALS]}
    _play(trials, list(trials), _FIRST_GAMES)
    unsafe = [key for key, trial in trials.items() if key in in_danger or min(trial.survival) < 1]
    _play(trials, unsafe[:_SECOND_TRIALS], _SECOND_GAMES)
    close = [key for key in unsafe if trials[key].is_close]
    close.sort(key=lambda key: -trials[key].survival.gap)
    _play(trials, close[:_THIRD_TRIALS], _THIRD_GAMES)
    return trials


def _in_danger(trials: Mapping[int, Trial]) -> list[int]:
    """Most doubtful moves risk nothing, and short games after the played move alone show that."""
    moves = [(trial.cells, trial.played) for trial in trials.values()]
    shares = positions.survival_of_moves(moves, _SCREEN_GAMES, _SCREEN_MOVES)
    return [
        key
        for (key, trial), share in zip(trials.items(), shares, strict=True)
        if min(share, _ceilings(trial)[0]) < 1
    ]


def _play(trials: dict[int, Trial], keys: Sequence[int], games: int) -> None:
    """Add so many games to the trials with these keys."""
    if not keys:
        return
    chosen = [trials[key] for key in keys]
    moves = [(trial.cells, way) for trial in chosen for way in (trial.played, trial.better)]
    shares = iter(positions.survival_of_moves(moves, games))
    for key, trial in zip(keys, chosen, strict=True):
        total = trial.games + games
        means = ((old * trial.games + next(shares) * games) / total for old in trial.survival)
        survival = Survival(*map(min, means, _ceilings(trial)))
        trials[key] = trial._replace(games=total, survival=survival)


def _ceilings(trial: Trial) -> list[float]:
    """The risk from the very next tile is known exactly, and a few lucky games mustn't hide it."""
    return [1 - lock_risk(slide(trial.cells, way).cells, 0) for way in (trial.played, trial.better)]
