"""The text of an action: `play swap 0 8`, `slide left`, `buy tile4` or `end`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from games.rules.board import Cells, Direction, slide
from games.rules.ex.cards import CARDS, Target
from games.rules.refusals import IllegalAction

Aim = tuple[int, ...]
"""The cells that a card is played on: none, one or two."""

FREE_PLAYS = {f"play {card.id}": card.id for card in CARDS.values() if card.is_free}
"""Each action that plays a free card, with that card's id."""

_CELLS_NEEDED = {Target.NONE: 0, Target.EMPTY: 1, Target.TILE: 1, Target.PAIR: 2}


class Action(NamedTuple):
    verb: Literal["play", "slide", "buy", "end"]
    what: str = ""
    """A card's id or a direction."""
    cells: Aim = ()

    def __str__(self) -> str:
        return " ".join((self.verb, self.what, *map(str, self.cells))).rstrip()


def _well_formed() -> Iterator[Action]:
    yield Action("end")
    for direction in Direction:
        yield Action("slide", direction.value)
    for card in CARDS.values():
        yield Action("buy", card.id)
        for cells in product(range(9), repeat=_CELLS_NEEDED[card.target]):
            yield Action("play", card.id, cells)


# There are only about 200 well-formed actions, so parsing is a look-up.
_BY_TEXT = {str(action): action for action in _well_formed()}


def parse(text: object) -> Action:
    if not isinstance(text, str):
        raise IllegalAction("action_is_not_text")
    if action := _BY_TEXT.get(text):
        return action
    match text.split(" ", 2):
        case ["play", card, *_] if card in CARDS:
            codes = ("card_takes_no_cell", "card_takes_one_cell", "card_takes_two_cells")
            raise IllegalAction(codes[_CELLS_NEEDED[CARDS[card].target]], card=card)
        case ["play" | "buy", _]:
            raise IllegalAction("no_such_card")
        case ["slide", *_]:
            raise IllegalAction("no_such_direction")
    raise IllegalAction("not_an_action")


@lru_cache(maxsize=4096)
def tiles_in(action: str, board: Cells) -> tuple[int, ...]:
    """The tiles that a slide makes, the largest first, or those that a card is played on."""
    verb, what, cells = parse(action)
    if verb == "slide":
        return tuple(sorted(slide(board, what).fusions, reverse=True))
    return tuple(board[cell] for cell in cells)
