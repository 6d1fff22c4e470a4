"""All that EX-2048 says about its cards, actions and refusals, in whole sentences."""

from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rules.board import Cells
from games.rules.ex.actions import parse
from games.rules.refusals import Refusal
from games.text_cache import cached_text


class CardWords(NamedTuple):
    name: str
    text: str
    brief: str = ""
    """Shown on a card that is too small for `text`."""


CARD_WORDS = {
    "energy1": CardWords("1 Energy", "Gain 1 energy."),
    "energy2": CardWords("2 Energy", "Gain 2 energy."),
    "energy3": CardWords("3 Energy", "Gain 3 energy."),
    "move1": CardWords("1 Move", "Gain 1 move."),
    "move2": CardWords("2 Moves", "Gain 2 moves."),
    "move3": CardWords("3 Moves", "Gain 3 moves."),
    "move_energy": CardWords("1 Move & 1 Energy", "Gain 1 move and 1 energy.", "Gain both."),
    "all_rounder": CardWords(
        "All Rounder",
        "Draw 1, gain 1 move and 1 energy. Worth 15 points at the end.",
        "Draw, move, energy, 15 pts.",
    ),
    "tile2": CardWords("Tile 2", "Place a 2."),
    "tile4": CardWords("Tile 4", "Place a 4 and score 4.", "Place a 4, score 4."),
    "tile8": CardWords("Tile 8", "Place an 8 and score 12.", "Place an 8, score 12."),
    "multiply": CardWords("Multiply", "Double a tile of 64 or less.", "Double a tile up to 64."),
    "divide": CardWords("Divide", "Halve a tile of 4 or more.", "Halve a tile."),
    "swap": CardWords("Swap", "Make two different tiles trade places.", "Trade two tiles’ places."),
    "remove": CardWords("Remove", "Clear one tile from the board.", "Clear a tile."),
    "points40": CardWords("40 pts", "Score 40 when you buy it.", "Scores when bought."),
    "points80": CardWords("80 pts", "Score 80 when you buy it.", "Scores when bought."),
    "points200": CardWords("200 pts", "Score 200 when you buy it.", "Scores when bought."),
    "draw1": CardWords("1 Draw", "Draw 1 card and score 2.", "Draw 1, score 2."),
    "draw_energy": CardWords("1 Draw & 1 Energy", "Draw 1 card and gain 1 energy.", "Gain both."),
    "draw2": CardWords("2 Draws", "Draw 2 cards."),
    "reduce": CardWords("Reduce 8%", "Take 8% off your opponent’s time.", "Cut their clock."),
    "win": CardWords("Win card", "Buy it and the match is yours.", "Buy it to win."),
}

REFUSALS = {
    "action_is_not_text": "An action is a line of text.",
    "not_an_action": "That is not an action: play, slide, buy or end.",
    "no_such_card": "There is no such card.",
    "no_such_direction": "Slide up, right, down or left.",
    "card_takes_no_cell": "{card} takes no cell.",
    "card_takes_one_cell": "{card} takes one cell, from 0 to 8.",
    "card_takes_two_cells": "{card} takes two cells, from 0 to 8.",
    "no_free_card": "You hold no free card.",
    "card_not_in_hand": "{card} is not in your hand.",
    "card_not_playable": "{card} counted when it was bought, and can’t be played.",
    "not_enough_energy_to_play": "Needs {cost} energy to play, and you have {energy}.",
    "no_empty_cell": "The board has no empty cell.",
    "card_has_no_target": "{card} has no tile to work on.",
    "cell_taken": "That cell is taken.",
    "no_tile_there": "There is no tile there.",
    "too_large_to_double": "Only tiles up to {largest} can be doubled.",
    "too_small_to_halve": "A 2 can’t be halved.",
    "equal_tiles": "Pick two tiles of different values.",
    "card_not_in_shop": "{card} is not in this shop.",
    "card_sold_out": "{card} is sold out.",
    "not_enough_energy_to_buy": "Costs {price} energy, and you have {energy}.",
    "no_moves": "You have no moves. Play a move card first.",
    "nothing_slides_up": "Nothing can slide up.",
    "nothing_slides_right": "Nothing can slide right.",
    "nothing_slides_down": "Nothing can slide down.",
    "nothing_slides_left": "Nothing can slide left.",
}


class _Sentences(NamedTuple):
    """The ways to tell of one kind of action. None gives points, which players must count."""

    in_log: str
    by_you: str
    by_name: str


_ACTIONS = {
    "end": _Sentences("Ended the turn", "You ended the turn", "{name} ended the turn"),
    "slide up": _Sentences("Slid up", "You slid up", "{name} slid up"),
    "slide right": _Sentences("Slid right", "You slid right", "{name} slid right"),
    "slide down": _Sentences("Slid down", "You slid down", "{name} slid down"),
    "slide left": _Sentences("Slid left", "You slid left", "{name} slid left"),
    "buy": _Sentences("Bought {card}", "You bought {card}", "{name} bought {card}"),
    "play": _Sentences("Played {card}", "You played {card}", "{name} played {card}"),
    "play on a cell": _Sentences(
        "Played {card}, {cell}", "You played {card}, {cell}", "{name} played {card}, {cell}"
    ),
    "play multiply": _Sentences("Doubled the {0}", "You doubled the {0}", "{name} doubled the {0}"),
    "play divide": _Sentences("Halved the {0}", "You halved the {0}", "{name} halved the {0}"),
    "play remove": _Sentences("Removed the {0}", "You removed the {0}", "{name} removed the {0}"),
    "play swap": _Sentences(
        "Swapped the {0} and the {1}",
        "You swapped the {0} and the {1}",
        "{name} swapped the {0} and the {1}",
    ),
}

CELL_NAMES = (
    *("top left", "top centre", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom centre", "bottom right"),
)


def explain(refusal: Refusal) -> str:
    params = dict(refusal.params)
    if "card" in params:
        params["card"] = CARD_WORDS[str(params["card"])].name
    return REFUSALS[refusal.code].format(**params)


def action_in_log(action: str, tiles: tuple[int, ...]) -> str:
    """`tiles` are those on the action's cells before it."""
    sentences, params = _sentences_for(action)
    return sentences.in_log.format(*tiles, **params)


def action_by(name: str | None, action: str, board: Cells) -> SafeString:
    """Who did what on `board`. With no name, the reader did it."""
    return _action_by(name, action, *[board[cell] for cell in parse(action).cells])


@cached_text(maxsize=4096)
def _action_by(name: str | None, action: str, *tiles: int) -> SafeString:
    sentences, params = _sentences_for(action)
    sentence = sentences.by_you if name is None else sentences.by_name
    return format_html(sentence, *tiles, name=name, **params)


def _sentences_for(action: str) -> tuple[_Sentences, dict[str, str]]:
    verb, what, cells = parse(action)
    if own := _ACTIONS.get(f"{verb} {what}" if what else verb):
        return own, {}
    card = CARD_WORDS[what].name
    if cells:
        return _ACTIONS["play on a cell"], {"card": card, "cell": CELL_NAMES[cells[0]]}
    return _ACTIONS[verb], {"card": card}
