"""The cards in the replay of a match: both hands, the shop and what is in play."""

from collections.abc import Iterable

from games.matches.ex.cards import card_chip, card_face, shop_face
from games.matches.replay import Motion, Replay
from games.rules.board import slide
from games.rules.ex.actions import parse
from games.rules.ex.position import Position


class ExReplay(Replay):
    def motion(self, action: str, before: Position, after: Position) -> Motion:
        verb, what, cells = parse(action)
        return Motion(slide(before.board, what).destinations if verb == "slide" else (), cells)

    def slots(self, position: Position) -> dict[str, str]:
        slots = {
            "energy": str(position.energy),
            "moves": str(position.moves),
            "in_play": "".join(map(card_chip, position.players[position.turn].in_play)),
            "shop": _items(shop_face(card, stock) for card, stock in position.shop.items()),
        }
        for seat, side in enumerate(position.players):
            slots[f"hand{seat}"] = _items(map(card_face, side.hand))
        return slots


def _items(faces: Iterable[str]) -> str:
    return "".join(f"<li>{face}</li>" for face in faces)
