"""The cards in the replay of a match: both hands and decks, the shop and what is in play."""

from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.html.text_cache import cached_text
from games.matches.ex.cards import card_chips, card_face, owned_cards, shop_face
from games.matches.replay import Motion, Replay
from games.rules.board import slide
from games.rules.ex.actions import parse
from games.rules.ex.position import Pile, Position
from games.rules.ex.views import owned_by


class ExReplay(Replay):
    has_long_turns = True

    def motion(self, action: str, before: Position, after: Position) -> Motion:
        verb, what, cells = parse(action)
        return Motion(slide(before.board, what).destinations if verb == "slide" else (), cells)

    def slots(self, position: Position) -> dict[str, str]:
        slots = {
            "energy": str(position.energy),
            "moves": str(position.moves),
            "in_play": card_chips(position.players[position.turn].in_play),
            "shop": _shop(tuple(position.shop.items())),
        }
        for seat, side in enumerate(position.players):
            slots[f"hand{seat}"] = _hand(side.hand)
            slots[f"owned{seat}"] = owned_cards(owned_by(side))
            slots[f"deck{seat}"] = card_chips(side.deck)
            slots[f"discard{seat}"] = card_chips(side.discard)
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
