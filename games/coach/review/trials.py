"""Play-outs that try a move against the better one: a few first, and more where they tell."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from games.coach.engine import positions
from games.coach.reasons import lock_risk
from games.coach.review.moments import Survival
from games.rules.board import Cells, Direction, slide

RISKY_GAP = 0.1
"""A move is risky if its chance of survival lies this far below the better move's."""

_FIRST_GAMES, _FIRST_TRIALS = 12, 16
_SECOND_GAMES, _SECOND_TRIALS = 36, 5
_THIRD_GAMES, _THIRD_TRIALS = 72, 2
"""Together about 1,000 games, which is the most that one part of a review spends."""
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
    def clears_move(self) -> bool:
        return -self.survival.gap >= _LEAST_ERRORS * self.error

    @property
    def is_close(self) -> bool:
        return abs(self.survival.gap - RISKY_GAP) < 2 * self.error


def hold(wanted: Sequence[Trial]) -> list[Trial]:
    """Takes the most urgent first, and returns as many of them as there is time for."""
    trials = list(wanted[:_FIRST_TRIALS])
    _play(trials, range(len(trials)), _FIRST_GAMES)
    in_danger = [index for index, trial in enumerate(trials) if min(trial.survival) < 1]
    _play(trials, in_danger[:_SECOND_TRIALS], _SECOND_GAMES)
    close = [index for index in in_danger if trials[index].is_close]
    close.sort(key=lambda index: -trials[index].survival.gap)
    _play(trials, close[:_THIRD_TRIALS], _THIRD_GAMES)
    return trials


def _play(trials: list[Trial], indexes: Sequence[int], games: int) -> None:
    """Add so many games to the trials at these indexes."""
    if not indexes:
        return
    chosen = [trials[index] for index in indexes]
    moves = [(trial.cells, way) for trial in chosen for way in (trial.played, trial.better)]
    shares = iter(positions.survival_of_moves(moves, games))
    for index, trial in zip(indexes, chosen, strict=True):
        total = trial.games + games
        means = ((old * trial.games + next(shares) * games) / total for old in trial.survival)
        survival = Survival(*map(min, means, _ceilings(trial)))
        trials[index] = trial._replace(games=total, survival=survival)


def _ceilings(trial: Trial) -> list[float]:
    """The risk from the very next tile is known exactly, and a few lucky games mustn't hide it."""
    return [1 - lock_risk(slide(trial.cells, way).cells, 0) for way in (trial.played, trial.better)]
