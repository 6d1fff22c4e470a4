"""What a game for two must provide. Seats, clocks, the lobby and ratings are the same for all.

This module is plain Python, like the rules that it describes, because bots' processes import it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from games.bots.arena import Arena, Bot, Position
from games.matches.replay import Replay
from games.matches.review import Reviewer
from games.rules.results import Reason
from games.rules.seats import Clocks, LoggedAction, PerSeat

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.matches.table.base import Table

_P = TypeVar("_P", bound=Position)


class Rules(Protocol[_P]):
    """Pure functions on a game's positions. An action is a line of text.

    Subclass it to get the last four methods' defaults. Its module must not import Django.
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
        """What a seat may see, or with None a spectator. Tables and bots get nothing else."""

    def fallback(self, position: _P) -> str:
        """A legal action that ends the turn, which is played for a bot that has failed."""

    def dump(self, position: _P) -> dict[str, Any]: ...

    def load(self, stored: dict[str, Any]) -> _P: ...

    def new_seed(self, random_text: str) -> str:
        """The seed of a new match. Rules that change can put their edition in it."""
        return random_text

    def expand(self, position: _P, action: str) -> Iterable[str]:
        """The actions that a message from the browser stands for, if it is a shortcut."""
        return [action]

    def clocks_after(self, clocks: Clocks, seat: int, action: str) -> Clocks:
        """What a legal action does to the clocks, apart from the time that it took."""
        return clocks

    def is_routine(self, action: str) -> bool:
        """Whether a bot may hurry over an action, because it leaves little to follow."""
        return False


class Game(Protocol):
    key: str
    """Its name in addresses and in the database."""
    name: "StrOrPromise"
    short_name: "StrOrPromise"
    """For a narrow tab, and to name its rating."""
    minutes: tuple[int, ...]
    """The clocks that players can choose from."""
    default_minutes: int
    usual_turns: int
    """The median length of a match between two Medium bots, counting both seats' turns."""
    rules: Rules[Any]
    bots: Mapping[str, Bot]
    """By level: `easy`, `medium` and `hard`. Each must be a picklable, Django-free callable."""
    arena: Arena[Any] | None = None
    """What `tiledeck arena` needs to play it."""
    table: "Table"
    """How its matches are shown."""
    replay: Replay = Replay()
    """What it adds to a replay."""
    reviewer: Reviewer | None = None
    """How its finished matches are reviewed, if they can be."""
    urls: Sequence[Any] = ()
    """Its own pages, such as a guide. They go under /<key>/, beside the lobby and the matches."""
