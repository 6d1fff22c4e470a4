"""What the viewer plays: a numbered frame for the opening, and one after each move."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from django.utils.html import conditional_escape

from games.rules.board import Cells

WINDOW = 100
"""How many frames the browser fetches at a time."""

Curve = Sequence[tuple[int, int]]
"""A score or an outlook over a game, as (moves made, value), up to its end."""


class Frame(NamedTuple):
    cells: Cells
    slots: dict[str, str]
    """Text or safe HTML for the page's elements, by their `data-slot`."""
    destinations: Sequence[int] = ()
    """Where each tile of the previous frame slid to."""
    new_cells: Sequence[int] = ()
    turns: Sequence[int] = ()
    """Where the buttons for the previous and the next turn lead, or in a run those for mistakes."""


class Frames(Protocol):
    """The frames of one finished run or match."""

    length: int
    """The number of the last frame."""

    @property
    def last_playable(self) -> int:
        """The last frame from which play could go on."""

    def between(self, first: int, last: int) -> Iterator[Frame]:
        """The frames from `first` to `last`, both included."""

    def curves(self) -> list[Curve]:
        """The graph's curves, one for each player."""


def window(frames: Frames, number: int) -> dict[str, Any]:
    """Frames for the viewer's script. Each names only the slots that have changed."""
    # Windows start at frames 101, 201 and so on, because checkpoints lie at whole hundreds.
    first = number * WINDOW + 1 if number else 0
    sent: list[dict[str, Any]] = []
    shown: dict[str, str] = {}
    for frame in frames.between(first, min((number + 1) * WINDOW, frames.length)):
        changed: dict[str, str] = {
            name: conditional_escape(text)
            for name, text in frame.slots.items()
            if shown.get(name) != text
        }
        sent.append(frame._replace(slots=changed)._asdict())
        shown = frame.slots
    return {"first": first, "frames": sent}
