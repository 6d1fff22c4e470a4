"""Template tags for the faces of the EX-2048 cards, styled by static/css/cards.css.

A match sends some 25 faces with every snapshot, so each is rendered once, is short, and takes
its drawing from a sprite that the page holds. A face is phrasing content and fits in a button.
"""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.drawing import icon
from games.rules.ex.cards import CARDS
from games.text_cache import cached_text

register = template.Library()

# What a small face shows where the card's own text would not fit.
_BRIEF = {
    "move_energy": "Gain both.",
    "all_rounder": "Draw, move, energy, 15 pts.",
    "tile4": "Place a 4, score 4.",
    "tile8": "Place an 8, score 12.",
    "multiply": "Double a tile up to 64.",
    "divide": "Halve a tile.",
    "swap": "Trade two tiles’ places.",
    "remove": "Clear a tile.",
    "points40": "Scores when bought.",
    "points80": "Scores when bought.",
    "points200": "Scores when bought.",
    "draw1": "Draw 1, score 2.",
    "draw_energy": "Gain both.",
    "reduce": "Cut their clock.",
    "win": "Buy it to win.",
}


@register.simple_tag
@cached_text(maxsize=128)
def card_sprite() -> SafeString:
    """Every card's drawing. A page that shows cards holds it once."""
    symbols = "".join(icon(f"cards/{card_id}") for card_id in CARDS)
    return SafeString(f'<svg class="visually-hidden" aria-hidden="true">{symbols}</svg>')


@register.simple_tag
@cached_text(maxsize=128)
def card_face(card_id: str, price: bool = False) -> SafeString:
    """An upright card, as wide as its parent."""
    return _face(card_id, "upright", _price(card_id) if price else "")


@register.simple_tag
@cached_text(maxsize=256)
def shop_face(card_id: str, stock: int) -> SafeString:
    """A card on its side, with its price and how many are left."""
    left = format_html('<i class="left">{}</i>', f"{stock} left" if stock else "Sold out")
    return _face(card_id, "flat" if stock else "flat gone", SafeString(_price(card_id) + left))


@register.simple_tag
@cached_text(maxsize=128)
def card_chip(card_id: str) -> SafeString:
    """The drawing alone, the size of a word, for lists and logs."""
    card = CARDS[card_id]
    return format_html(
        '<svg class="art f-{0}" role="img"><title>{1}</title><use href="#art-{2}"/></svg>',
        card.family,
        card.name,
        card_id,
    )


def _price(card_id: str) -> SafeString:
    return format_html('<i class="price">{}</i> ', CARDS[card_id].price)


def _face(card_id: str, form: str, extras: str) -> SafeString:
    card = CARDS[card_id]
    return format_html(
        '<span class="face {} f-{}"><svg aria-hidden="true"><use href="#art-{}"/></svg>'
        "<b>{}</b> <small{}>{}</small> {}{}</span>",
        form,
        card.family,
        card_id,
        card.name,
        format_html(' data-brief="{}"', _BRIEF[card_id]) if card_id in _BRIEF else "",
        card.text,
        format_html('<i class="cost">{}</i> ', card.cost) if card.cost else "",
        extras,
    )
