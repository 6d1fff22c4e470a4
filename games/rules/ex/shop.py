"""The shop that both players buy from."""

import re
from typing import Any, NoReturn

from games.rules.chance import shuffled
from games.rules.ex.cards import CARDS, Family

STAPLES = ("energy1", "energy2", "energy3", "move1", "move2", "tile2", "tile4")
POINTS_CARDS = tuple(card.id for card in CARDS.values() if card.family is Family.POINTS)
_EXTRAS_ON_SALE = 6
_EDITION = re.compile(r"edition(\d{1,3})/")


class Counts(dict[str, int]):
    """The number of each card, and 0 for a card that is absent. It is read-only and picklable."""

    __slots__ = ()

    def __missing__(self, card: str) -> int:
        if card not in CARDS:  # A template tries counts["items"] before counts.items.
            raise KeyError(card)
        return 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Counts, (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("These counts are read-only; change a dict() of them instead.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def with_latest_edition(random_text: str) -> str:
    """A seed whose shop can have any current card. A seed with no prefix means edition 1."""
    latest = max(card.edition for card in CARDS.values())
    return random_text if latest == 1 else f"edition{latest}/{random_text}"


def open_shop(seed: str) -> Counts:
    """The 14 kinds on sale with their stock, in the order of the card table."""
    edition = int(prefix[1]) if (prefix := _EDITION.match(seed)) else 1
    cards = [card for card in CARDS.values() if card.edition <= edition]
    points = [card.id for card in cards if card.family is Family.POINTS]
    extras = [card.id for card in cards if card.id not in (*STAPLES, *points)]
    on_sale = {
        *STAPLES,
        shuffled(points, seed, "shop/points")[0],
        *shuffled(extras, seed, "shop/extras")[:_EXTRAS_ON_SALE],
    }
    return Counts({card.id: card.stock for card in cards if card.id in on_sale})
