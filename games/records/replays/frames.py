"""What the viewer plays: a numbered frame for the opening, and one after each move."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from django.utils.html import conditional_escape

from games.rules.board import Cells

WINDOW = 100
"""The moves that the browser fetches at a time."""

Curve = Sequence[tuple[int, int]]
"""A score over a game, as (moves made, score), from the opening to the end."""


class Frame(NamedTuple):
    cells: Cells
    slots: dict[str, str]
    """Text or safe HTML for the page's elements, by their `data-slot`."""
    destinations: Sequence[int] = ()
    """Where each tile of the frame before slid to."""
    new_cells: Sequence[int] = ()
    turns: Sequence[int] = ()
    """In a match, the frames at which the nearest turns before and after this one begin."""


class Reel(Protocol):
    length: int
    """The number of the last frame."""

    @property
    def last_playable(self) -> int:
        """The last frame from which play could go on."""

    def frames(self, first: int, last: int) -> Iterator[Frame]: ...

    def curves(self) -> list[Curve]: ...


def window(reel: Reel, number: int) -> dict[str, Any]:
    """Frames for the viewer's script. Each names only the slots that have changed."""
    # A window starts with the move after a round number, which is where checkpoints lie.
    first = number * WINDOW + 1 if number else 0
    frames: list[dict[str, Any]] = []
    shown: dict[str, str] = {}
    for frame in reel.frames(first, min((number + 1) * WINDOW, reel.length)):
        changed: dict[str, str] = {
            name: conditional_escape(text)
            for name, text in frame.slots.items()
            if shown.get(name) != text
        }
        frames.append(frame._replace(slots=changed)._asdict())
        shown = frame.slots
    return {"first": first, "frames": frames}


def last_window(reel: Reel) -> int:
    return max(0, reel.length - 1) // WINDOW
