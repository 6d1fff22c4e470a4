"""The review of a finished match for two: the chances after each turn, and one seat's mistakes.

`plan` divides the work into chunks, `examine` does one, and `costliest` keeps the few mistakes
that are worth reading. A game takes part by subclassing `Judge`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from math import exp
from operator import mul
from typing import Any, Generic, NamedTuple, TypeVar

from games.coach.reasons import Explanation
from games.rules.board import Cells
from games.rules.for_two import Position
from games.rules.seats import LoggedAction

MOST_MISTAKES = 5

_CHUNK_SIZE = 16

_P = TypeVar("_P", bound=Position)


class Turn(NamedTuple, Generic[_P]):
    number: int
    """From 1, counting both seats' turns."""
    start: int
    """How many actions came before it."""
    position: _P
    actions: tuple[str, ...]


class Mistake(NamedTuple):
    board: Cells
    lead: int
    """The player's score less the opponent's, as the turn began."""
    made: Sequence[str]
    better: Sequence[str]
    """A whole turn, from the same start."""
    better_chance: float
    reason: Explanation
    details: dict[str, Any]
    """Whatever else the game shows of the position, such as a hand."""


class Verdict(NamedTuple):
    turn: int
    start: int
    chance: float
    """The reviewed seat's chance to win after this turn. A draw counts as half a win."""
    mistake: Mistake | None = None

    @property
    def loss(self) -> float:
        return self.mistake.better_chance - self.chance if self.mistake else 0.0


class Calibration(NamedTuple):
    """Turns a search's log-odds into how often such positions are won.

    It is a logistic regression. The two `early_` terms shrink as a match goes on.
    `python -m benchmarks.reviews GAME --fit` finds all four.
    """

    slope: float = 1.0
    offset: float = 0.0
    early_slope: float = 0.0
    early_offset: float = 0.0

    @staticmethod
    def terms(log_odds: float, turn: int) -> tuple[float, ...]:
        early = 1 / (1 + turn / 10)
        return log_odds, 1, log_odds * early, early

    def chance(self, log_odds: float, turn: int) -> float:
        return 1 / (1 + exp(min(30.0, -sum(map(mul, self, self.terms(log_odds, turn))))))


class Judge(ABC, Generic[_P]):
    """Rates the turns of one game, using only what the player on turn could know.

    `history` holds the actions before the turn.
    """

    most_turns: int
    """How many turns it can study in a few seconds."""
    calibrations: Mapping[str, Calibration]
    """One for each value that `kind_of` returns."""

    def kind_of(self, position: _P) -> str:
        return "any"

    def calibrated(self, log_odds: float, turn: Turn[_P]) -> float:
        return self.calibrations[self.kind_of(turn.position)].chance(log_odds, turn.number)

    @abstractmethod
    def apply(self, position: _P, action: str) -> _P: ...

    @abstractmethod
    def chance(self, turn: Turn[_P], history: Sequence[LoggedAction]) -> float:
        """The chance that whoever made the turn goes on to win."""

    @abstractmethod
    def judge(
        self, turn: Turn[_P], history: Sequence[LoggedAction]
    ) -> tuple[float, Mistake | None]:
        """The same chance, and the better turn if there was a clearly better one."""

    @abstractmethod
    def checked_reason(self, mistake: Mistake) -> Explanation:
        """A reason that fits the better turn. One stored in a format 1 review may contradict it."""


class Chunk(NamedTuple):
    judge: Judge[Any]
    seat: int
    inherited: int
    """How many actions were made before the player took the seat."""
    history: Sequence[LoggedAction]
    turns: Sequence[Turn[Any]]


def turns_of(
    judge: Judge[_P], position: _P, actions: Iterable[str]
) -> tuple[list[Turn[_P]], list[LoggedAction]]:
    """The finished turns, and all the actions. A resignation can leave a turn unfinished."""
    turns: list[Turn[_P]] = []
    history: list[LoggedAction] = []
    start, opening = 0, position
    for action in actions:
        history.append(LoggedAction(position.turn, position.board, action))
        position = judge.apply(position, action)
        if position.result or position.turn != opening.turn:
            made = tuple(logged.action for logged in history[start:])
            turns.append(Turn(len(turns) + 1, start, opening, made))
            start, opening = len(history), position
    return turns, history


def plan(
    judge: Judge[_P], opening: _P, actions: Sequence[str], seat: int, inherited: int = 0
) -> list[Chunk]:
    turns, history = turns_of(judge, opening, actions)
    studied = _studied(turns, judge.most_turns)
    parts = (studied[start : start + _CHUNK_SIZE] for start in range(0, len(studied), _CHUNK_SIZE))
    return [Chunk(judge, seat, inherited, history, part) for part in parts]


def examine(chunk: Chunk) -> list[Verdict]:
    verdicts = []
    for turn in chunk.turns:
        history = chunk.history[: turn.start]
        if turn.position.turn != chunk.seat:
            chance, mistake = 1 - chunk.judge.chance(turn, history), None
        elif turn.start < chunk.inherited:
            chance, mistake = chunk.judge.chance(turn, history), None
        else:
            chance, mistake = chunk.judge.judge(turn, history)
        verdicts.append(Verdict(turn.number, turn.start, chance, mistake))
    return verdicts


def costliest(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The same verdicts, with all but the costliest mistakes dropped."""
    kept = {v.turn for v in sorted(verdicts, key=lambda v: -v.loss)[:MOST_MISTAKES]}
    return [v if v.turn in kept else v._replace(mistake=None) for v in verdicts]


def _studied(turns: list[Turn[_P]], most: int) -> list[Turn[_P]]:
    """All the turns, or if there are too many, the last ones and a sample of the earlier ones.

    The sample is of evenly spaced pairs, so that it has as many turns of each seat.
    """
    if len(turns) <= most:
        return turns
    earlier, pairs = len(turns) - most // 2, most // 4
    starts = (earlier * pair // pairs for pair in range(pairs))
    return [turn for start in starts for turn in turns[start : start + 2]] + turns[earlier:]
