"""What a solo replay says of a move."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy, pgettext_lazy

from games.rules.board import Direction

DIRECTIONS = {
    Direction.UP: pgettext_lazy("direction", "Up"),
    Direction.RIGHT: pgettext_lazy("direction", "Right"),
    Direction.DOWN: pgettext_lazy("direction", "Down"),
    Direction.LEFT: pgettext_lazy("direction", "Left"),
}

_SLID = {
    Direction.UP: (
        gettext_lazy("Slid up."),
        gettext_lazy("Slid up, made %(tile)s."),
        gettext_lazy("Slid up, made %(tile)s and %(others)s more."),
    ),
    Direction.RIGHT: (
        gettext_lazy("Slid right."),
        gettext_lazy("Slid right, made %(tile)s."),
        gettext_lazy("Slid right, made %(tile)s and %(others)s more."),
    ),
    Direction.DOWN: (
        gettext_lazy("Slid down."),
        gettext_lazy("Slid down, made %(tile)s."),
        gettext_lazy("Slid down, made %(tile)s and %(others)s more."),
    ),
    Direction.LEFT: (
        gettext_lazy("Slid left."),
        gettext_lazy("Slid left, made %(tile)s."),
        gettext_lazy("Slid left, made %(tile)s and %(others)s more."),
    ),
}
"""The three sentences are for no merge, for one, and for several."""


def slid(direction: Direction, fusions: Sequence[int]) -> str:
    sentence = _SLID[direction][min(len(fusions), 2)]
    return sentence % {"tile": max(fusions, default=0), "others": len(fusions) - 1}
