"""Why the player on turn can't do something, in words fit to show; None when they can."""

from games.rules.board import Cells, slide
from games.rules.ex.cards import Card, Target
from games.rules.ex.position import Pile
from games.rules.ex.shop import Counts
from games.rules.ex.targets import targets

OVER = "The match is over."
NOT_YOUR_TURN = "It is not your turn."
WATCHING = "You are watching this match."


def why_not_play(card: Card, hand: Pile, energy: int, board: Cells) -> str | None:
    if card.id not in hand:
        return f"{card.name} is not in your hand."
    if card.cost is None:
        return f"{card.name} counted when it was bought, and can’t be played."
    if card.cost > energy:
        return f"Needs {card.cost} energy to play, and you have {energy}."
    if card.target is Target.EMPTY:
        return None if 0 in board else "The board has no empty cell."
    if card.target is not Target.NONE and not targets(board, card):
        return f"{card.name} has no tile to work on."
    return None


def why_not_buy(card: Card, shop: Counts, energy: int) -> str | None:
    if card.id not in shop:
        return f"{card.name} is not in this shop."
    if not shop[card.id]:
        return f"{card.name} is sold out."
    if card.price > energy:
        return f"Costs {card.price} energy, and you have {energy}."
    return None


def why_not_slide(direction: str, moves: int, board: Cells) -> str | None:
    if not moves:
        return "You have no moves. Play a move card first."
    if not slide(board, direction).moved:
        return f"Nothing can slide {direction}."
    return None
