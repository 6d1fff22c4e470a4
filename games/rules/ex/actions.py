"""The text of an action: `play swap 0 8`, `slide left`, `buy tile4` or `end`."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from games.rules.board import Direction
from games.rules.ex.cards import CARDS, Target

Aim = tuple[int, ...]
"""The cells that a card is played on: none, one or two."""

_CELLS_TO_NAME = {Target.NONE: 0, Target.EMPTY: 1, Target.TILE: 1, Target.PAIR: 2}


class IllegalAction(Exception):
    """The rules refuse an action. The message tells the player why."""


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
        for cells in product(range(9), repeat=_CELLS_TO_NAME[card.target]):
            yield Action("play", card.id, cells)


# There are under 200, so a table does for a parser and no odd text gets any further.
_BY_TEXT = {str(action): action for action in _well_formed()}


def parse(text: object) -> Action:
    if not isinstance(text, str):
        raise IllegalAction("An action is a line of text.")
    if action := _BY_TEXT.get(text):
        return action
    match text.split(" ", 2):
        case ["play", card, *_] if card in CARDS:
            needs = ("no cell", "one cell, from 0 to 8", "two cells, from 0 to 8")
            count = _CELLS_TO_NAME[CARDS[card].target]
            raise IllegalAction(f"{CARDS[card].name} takes {needs[count]}.")
        case ["play" | "buy", _]:
            raise IllegalAction("There is no such card.")
        case ["slide", *_]:
            raise IllegalAction("Slide up, right, down or left.")
    raise IllegalAction("That is not an action: play, slide, buy or end.")
