"""What a game adds to the replay of its matches. Seats, clocks, scores and the board are shared."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Motion(NamedTuple):
    """What an action did to the board, for the viewer to animate."""

    destinations: Sequence[int] = ()
    """Where each tile slid to."""
    new_cells: Sequence[int] = ()


class Replay:
    """A game subclasses this. Its `matches/<key>/replay.html` extends the shared page."""

    has_long_turns = False
    """Whether a turn takes several actions. If so, the viewer also steps by turn."""

    def motion(self, action: str, before: Any, after: Any) -> Motion:
        return Motion()

    def slots(self, position: Any) -> dict[str, str]:
        """Text or safe HTML for the elements that the game's page adds, by their `data-slot`."""
        return {}
