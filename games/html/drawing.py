"""Template tags for what every game page draws: boards, icons and stars."""

from collections.abc import Sequence

from django import template
from django.utils.safestring import SafeString

from games.html.text_cache import cached_text, fill, fragment, render_compact
from games.rules.board import LARGEST_TILE, SIDES, side_of

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    """A drawing from templates/html/icons/. Screen readers skip it, so put words beside it."""
    return fragment(f"html/icons/{name}.svg")


@register.simple_tag
def arrow(direction: str) -> SafeString:
    return icon(f"arrows/{direction}")


@register.simple_tag
def tile(value: int) -> SafeString:
    return fragment("html/board/tile.html", value=str(value))


@cached_text(maxsize=2048)
def _cell(index: int, side: int, value: int) -> SafeString:
    row, column = divmod(index, side)
    return render_compact("html/board/cell.html", row=row + 1, column=column + 1, value=str(value))


@register.simple_tag
def rows(cells: Sequence[int]) -> SafeString:
    """The inside of a `<div class="board" role="table">`."""
    side = side_of(cells)
    drawn = [_cell(index, side, value) for index, value in enumerate(cells)]
    in_rows = (drawn[start : start + side] for start in range(0, len(cells), side))
    return SafeString("".join(fill("html/board/row.html", cells=row) for row in in_rows))


@register.simple_tag
def small_board(cells: Sequence[int], label: str) -> SafeString:
    """A board to look at, not to play on."""
    return fill("html/board/small.html", label=label, rows=rows(cells))


@register.inclusion_tag("html/board/editor.html")
def board_editor(cells: Sequence[int], sides: Sequence[int] = SIDES) -> dict[str, object]:
    """The controls for `static/js/html/board-editor.js`, beside a board that shows these cells."""
    return {
        "side": side_of(cells),
        "empty_boards": {side: (0,) * side * side for side in sides},
        "tiles": [2**rank for rank in range(1, LARGEST_TILE.bit_length())],
    }


@register.filter
def commas(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


@register.simple_tag
def stars(earned: int) -> SafeString:
    return fragment("html/board/stars.html", earned=earned)
