"""The cards in the replay of a match: both hands and decks, the shop and what is in play."""

from collections import Counter
from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.html.text_cache import cached_text
from games.matches.ex.cards import card_chip, card_face, shop_face
from games.matches.ex.words import CARD_WORDS
from games.matches.replay import Motion, Replay
from games.rules.board import slide
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Pile, Position


class ExReplay(Replay):
    has_long_turns = True

    def motion(self, action: str, before: Position, after: Position) -> Motion:
        verb, what, cells = parse(action)
        return Motion(slide(before.board, what).destinations if verb == "slide" else (), cells)

    def slots(self, position: Position) -> dict[str, str]:
        slots = {
            "energy": str(position.energy),
            "moves": str(position.moves),
            "in_play": _chips(position.players[position.turn].in_play),
            "shop": _shop(tuple(position.shop.items())),
        }
        for seat, side in enumerate(position.players):
            slots[f"hand{seat}"] = _hand(side.hand)
            slots[f"owned{seat}"] = _counted(tuple(sorted(side.cards)))
            slots[f"deck{seat}"] = _chips(side.deck)
            slots[f"discard{seat}"] = _chips(side.discard)
        return slots


def _items(faces: Iterable[str]) -> SafeString:
    return format_html_join("", "<li>{}</li>", zip(faces))


# These are cached because an action leaves most piles as they were in the frame before.
@cached_text(maxsize=32)
def _shop(stocks: tuple[tuple[str, int], ...]) -> SafeString:
    return _items(shop_face(card, stock) for card, stock in stocks)


@cached_text(maxsize=32)
def _hand(hand: Pile) -> SafeString:
    no_cards = format_html('<li class="none">{}</li>', _("No cards in hand"))
    return _items(map(card_face, hand)) or no_cards


@cached_text(maxsize=64)
def _chips(pile: Pile) -> SafeString:
    return format_html_join("", "{}", zip(map(card_chip, pile)))


@cached_text(maxsize=32)
def _counted(pile: Pile) -> SafeString:
    """Each kind of card with its count. The name is aria-hidden, as the picture has it too."""
    counts = Counter(pile)
    rows = (
        (card_chip(card), CARD_WORDS[card].name, counts[card]) for card in CARDS if counts[card]
    )
    return format_html_join("", '<li>{}<span aria-hidden="true">{}</span><b>{}</b></li>', rows)
