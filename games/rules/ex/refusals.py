"""Why the player on turn can't do something. Each function gives None when they can."""

from games.rules.board import Cells, slide
from games.rules.ex.cards import Card, Target
from games.rules.ex.position import Pile
from games.rules.ex.shop import Counts
from games.rules.ex.targets import targets
from games.rules.refusals import Refusal, refusal


def why_not_play(card: Card, hand: Pile, energy: int, board: Cells) -> Refusal | None:
    if card.id not in hand:
        return refusal("card_not_in_hand", card=card.id)
    if card.cost is None:
        return refusal("card_not_playable", card=card.id)
    if card.cost > energy:
        return refusal("not_enough_energy_to_play", cost=card.cost, energy=energy)
    if card.target is Target.EMPTY:
        return None if 0 in board else refusal("no_empty_cell")
    if card.target is not Target.NONE and not targets(board, card):
        return refusal("card_has_no_target", card=card.id)
    return None


def why_not_buy(card: Card, shop: Counts, energy: int) -> Refusal | None:
    if card.id not in shop:
        return refusal("card_not_in_shop", card=card.id)
    if not shop[card.id]:
        return refusal("card_sold_out", card=card.id)
    if card.price > energy:
        return refusal("not_enough_energy_to_buy", price=card.price, energy=energy)
    return None


def why_not_slide(direction: str, moves: int, board: Cells) -> Refusal | None:
    if not moves:
        return refusal("no_moves")
    if not slide(board, direction).moved:
        return refusal(f"nothing_slides_{direction}")
    return None
