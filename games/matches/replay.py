"""What a game adds to the replay of its matches. Seats, clocks, scores and the board are shared."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Motion(NamedTuple):
    """What an action did to the board, for the viewer to animate."""

    destinations: Sequence[int] = ()
    """Where each tile slid to."""
    new_cells: Sequence[int] = ()


class Replay:
    """A game overrides this, and extends the shared page in `matches/<key>/replay.html`."""

    has_long_turns = False
    """A turn takes several actions, so the viewer also steps by turn."""

    def motion(self, action: str, before: Any, after: Any) -> Motion:
        return Motion()

    def slots(self, position: Any) -> dict[str, str]:
        """Text or safe HTML for the elements that the game's page adds, by their `data-slot`."""
        return {}
