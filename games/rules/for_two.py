"""What the rules of a game for two must provide. `versus/rules.py` is a small example."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

from games.rules.board import Cells
from games.rules.results import Reason, Result
from games.rules.seats import Clocks, LoggedAction, PerSeat


class Position(Protocol):
    """The part of a game's position that is public and that every game has."""

    @property
    def board(self) -> Cells: ...

    @property
    def turn(self) -> int: ...

    @property
    def result(self) -> Result | None: ...


_P = TypeVar("_P", bound=Position)


class Rules(Protocol[_P]):
    """Pure functions on a game's positions. An action is a line of text.

    A subclass inherits defaults for the last four methods. Its module must not import Django,
    because the bots' worker processes import it.
    """

    def deal(self, seed: str, first: int) -> _P:
        """The opening position, with the seat `first` on turn."""

    def apply(self, position: _P, action: str) -> _P:
        """The position after the seat on turn acts. Raises IllegalAction."""

    def finish(self, position: _P, reason: Reason, winner: int | None) -> _P:
        """End the game from outside, as a resignation does. With no winner, the scores decide."""

    def scores(self, position: _P) -> PerSeat[int]: ...

    def view(
        self, position: _P, seat: int | None, clocks: Clocks, history: Sequence[LoggedAction]
    ) -> Any:
        """What a seat may see, or a spectator if it is None. Pages and bots get nothing else."""

    def fallback(self, position: _P) -> str:
        """A legal action that ends the turn, which is played for a bot that has failed."""

    def dump(self, position: _P) -> dict[str, Any]: ...

    def load(self, stored: dict[str, Any]) -> _P: ...

    def new_seed(self, random_text: str) -> str:
        """The seed of a new match. Rules that change can put their edition in it."""
        return random_text

    def expand(self, position: _P, action: str) -> Iterable[str]:
        """The actions that a message from the browser stands for. A shortcut means several."""
        return [action]

    def clocks_after(self, clocks: Clocks, seat: int, action: str) -> Clocks:
        """What a legal action does to the clocks, apart from the time that it took."""
        return clocks

    def is_routine(self, action: str) -> bool:
        """Whether an action is so simple that a bot may play it after a shorter pause."""
        return False
