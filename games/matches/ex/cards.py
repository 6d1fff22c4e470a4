"""Draws the cards, which static/css/matches/ex/cards.css styles.

A snapshot shows about 25 cards. To keep it small, they refer to pictures in a sprite on the page.
"""

from collections.abc import Sequence

from django import template
from django.utils.safestring import SafeString

from games.html.text_cache import cached_text, fill, fragment, render_compact
from games.matches.ex.words import CARD_WORDS
from games.matches.table.snapshot import near_and_far
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Pile
from games.rules.ex.shop import Counts

register = template.Library()


@register.simple_tag
def card_sprite() -> SafeString:
    """Every card's picture. A page that shows cards needs it once."""
    symbols = [fragment(f"matches/ex/art/{card.family}/{card.id}.svg") for card in CARDS.values()]
    return fill("matches/ex/cards/sprite.html", symbols=symbols)


@register.simple_tag
def card_face(card_id: str, price: bool = False) -> SafeString:
    """An upright card, as wide as its parent. It may go inside a button."""
    return _draw("face", card_id, shape="upright", has_price=price)


@register.simple_tag
def shop_face(card_id: str, stock: int) -> SafeString:
    """A card on its side, with its price and how many are left."""
    return _draw("face", card_id, shape="flat", has_price=True, stock=stock)


@register.simple_tag
def card_chip(card_id: str) -> SafeString:
    """The picture alone, the size of a word, for lists and logs."""
    return _draw("chip", card_id)


@cached_text(maxsize=1024)
def card_chips(pile: Pile) -> SafeString:
    return SafeString("".join(map(card_chip, pile)))


def owned_cards(owned: Counts) -> SafeString:
    """A list item for each kind of card, with its count."""
    return SafeString("".join(_owned_cards(tuple(owned), tuple(owned.values()))))


@cached_text(maxsize=2048)
def _owned_cards(cards: Pile, counts: tuple[int, ...]) -> tuple[SafeString, ...]:
    return tuple(map(_owned_card, cards, counts))


@cached_text(maxsize=512)
def _owned_card(card: str, count: int) -> SafeString:
    name = CARD_WORDS[card].name
    return render_compact("matches/ex/parts/owned_card.html", card=card, name=name, count=count)


@register.filter
def viewer_first(sides: Sequence[object], viewer: int | None) -> list[object]:
    return [sides[seat] for seat in near_and_far(viewer)]


@cached_text(maxsize=1024)
def _draw(name: str, card_id: str, **context: object) -> SafeString:
    card, words = CARDS[card_id], CARD_WORDS[card_id]
    return render_compact(f"matches/ex/cards/{name}.html", card=card, words=words, **context)
