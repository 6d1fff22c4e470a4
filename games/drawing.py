"""Template tags for what every game page draws: boards, icons and stars.

A board is drawn on every move, so its pieces are rendered once and kept.
"""

from collections.abc import Sequence

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rules.board import legal_slides, side_of
from games.text_cache import cached_text

register = template.Library()


@register.simple_tag
@cached_text(maxsize=128)
def icon(name: str) -> SafeString:
    """The drawing in templates/icons/, for beside a text that says the same."""
    return SafeString(render_to_string(f"icons/{name}.svg").strip())


@register.simple_tag
@cached_text(maxsize=64)
def tile(value: int) -> SafeString:
    return format_html('<b class="tile t{0} digits-{1}">{0}</b>', value, len(str(value)))


@cached_text(maxsize=2048)
def _cell(row: int, column: int, value: int) -> str:
    return format_html(
        '<div class="cell" role="cell" aria-label="Row {}, column {}: {}">{}</div>',
        row + 1,
        column + 1,
        value or "empty",
        tile(value) if value else "",
    )


@register.simple_tag
def rows(cells: Sequence[int]) -> SafeString:
    """The inside of a `<div class="board" role="table">`."""
    side = side_of(cells)
    drawn = [_cell(*divmod(index, side), value) for index, value in enumerate(cells)]
    lines = ("".join(drawn[start : start + side]) for start in range(0, len(cells), side))
    return SafeString("".join(f'<div class="row" role="row">{line}</div>' for line in lines))


@register.simple_tag
def small_board(cells: Sequence[int], label: str) -> SafeString:
    """A board to look at, not to play on."""
    return format_html(
        '<div class="board small" role="table" aria-label="{}">{}</div>', label, rows(cells)
    )


@register.filter
def commas(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


@register.filter
def plans(cells: Sequence[int]) -> str:
    """For `data-plans`: each legal slide as "direction:destinations:cells after"."""
    return " ".join(
        f"{way}:{commas(slid.destinations)}:{commas(slid.cells)}"
        for way, slid in legal_slides(cells).items()
    )


@register.simple_tag
@cached_text(maxsize=128)
def stars(earned: int) -> SafeString:
    marks = "".join(f'<i class="{"on" if n < earned else "off"}"></i>' for n in range(3))
    return format_html(
        '<span class="stars" role="img" aria-label="{} of 3 stars">{}</span>',
        earned,
        SafeString(marks),
    )
