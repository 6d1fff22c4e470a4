"""All that EX-2048 says about its cards, actions and refusals, in whole sentences."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from games.html.text_cache import cached_text
from games.html.wording import listed
from games.matches.table.words import SLIDES, Sentences
from games.rules.board import Cells
from games.rules.ex.actions import parse, tiles_in
from games.rules.refusals import Refusal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_NAME_GAP = "\0"


class CardWords(NamedTuple):
    name: "StrOrPromise"
    text: "StrOrPromise"
    brief: "StrOrPromise" = ""
    """Shown on a card that is too small for `text`."""


CARD_WORDS = {
    "energy1": CardWords(
        # Translators: The smallest card has six lines of nine letters for its name and its
        # text together, or its very short text if it has one. Keep all of them short, and
        # put a soft hyphen (U+00AD) in any word of over seven letters: some browsers can't guess.
        pgettext_lazy("card name", "1 Energy"),
        pgettext_lazy("card text", "Gain 1 energy."),
    ),
    "energy2": CardWords(
        pgettext_lazy("card name", "2 Energy"), pgettext_lazy("card text", "Gain 2 energy.")
    ),
    "energy3": CardWords(
        pgettext_lazy("card name", "3 Energy"), pgettext_lazy("card text", "Gain 3 energy.")
    ),
    "move1": CardWords(
        pgettext_lazy("card name", "1 Move"), pgettext_lazy("card text", "Gain 1 move.")
    ),
    "move2": CardWords(
        pgettext_lazy("card name", "2 Moves"), pgettext_lazy("card text", "Gain 2 moves.")
    ),
    "move3": CardWords(
        pgettext_lazy("card name", "3 Moves"), pgettext_lazy("card text", "Gain 3 moves.")
    ),
    "move_energy": CardWords(
        pgettext_lazy("card name", "1 Move & 1 Energy"),
        pgettext_lazy("card text", "Gain 1 move and 1 energy."),
        pgettext_lazy("card text, very short", "Gain both."),
    ),
    "all_rounder": CardWords(
        pgettext_lazy("card name", "All Rounder"),
        pgettext_lazy("card text", "Draw 1, gain 1 move and 1 energy. Worth 15 points at the end."),
        pgettext_lazy("card text, very short", "Draw, move, energy, 15 pts."),
    ),
    "tile2": CardWords(
        pgettext_lazy("card name", "Tile 2"), pgettext_lazy("card text", "Place a 2.")
    ),
    "tile4": CardWords(
        pgettext_lazy("card name", "Tile 4"),
        pgettext_lazy("card text", "Place a 4 and score 4."),
        pgettext_lazy("card text, very short", "Place a 4, score 4."),
    ),
    "tile8": CardWords(
        pgettext_lazy("card name", "Tile 8"),
        pgettext_lazy("card text", "Place an 8 and score 12."),
        pgettext_lazy("card text, very short", "Place an 8, score 12."),
    ),
    "multiply": CardWords(
        pgettext_lazy("card name", "Multiply"),
        pgettext_lazy("card text", "Double a tile of 64 or less."),
        pgettext_lazy("card text, very short", "Double a tile up to 64."),
    ),
    "divide": CardWords(
        pgettext_lazy("card name", "Divide"),
        pgettext_lazy("card text", "Halve a tile of 4 or more."),
        pgettext_lazy("card text, very short", "Halve a tile."),
    ),
    "swap": CardWords(
        pgettext_lazy("card name", "Swap"),
        pgettext_lazy("card text", "Make two different tiles trade places."),
        pgettext_lazy("card text, very short", "Trade two tiles’ places."),
    ),
    "remove": CardWords(
        pgettext_lazy("card name", "Remove"),
        pgettext_lazy("card text", "Clear one tile from the board."),
        pgettext_lazy("card text, very short", "Clear a tile."),
    ),
    "points40": CardWords(
        pgettext_lazy("card name", "40 pts"),
        pgettext_lazy("card text", "Score 40 when you buy it."),
        pgettext_lazy("card text, very short", "Scores when bought."),
    ),
    "points80": CardWords(
        pgettext_lazy("card name", "80 pts"),
        pgettext_lazy("card text", "Score 80 when you buy it."),
        pgettext_lazy("card text, very short", "Scores when bought."),
    ),
    "points200": CardWords(
        pgettext_lazy("card name", "200 pts"),
        pgettext_lazy("card text", "Score 200 when you buy it."),
        pgettext_lazy("card text, very short", "Scores when bought."),
    ),
    "draw1": CardWords(
        pgettext_lazy("card name", "1 Draw"),
        pgettext_lazy("card text", "Draw 1 card and score 2."),
        pgettext_lazy("card text, very short", "Draw 1, score 2."),
    ),
    "draw_energy": CardWords(
        pgettext_lazy("card name", "1 Draw & 1 Energy"),
        pgettext_lazy("card text", "Draw 1 card and gain 1 energy."),
        pgettext_lazy("card text, very short", "Gain both."),
    ),
    "draw2": CardWords(
        pgettext_lazy("card name", "2 Draws"), pgettext_lazy("card text", "Draw 2 cards.")
    ),
    "reduce": CardWords(
        # xgettext:no-python-format
        pgettext_lazy("card name", "Reduce 8%"),
        # xgettext:no-python-format
        pgettext_lazy("card text", "Take 8% off your opponent’s time."),
        pgettext_lazy("card text, very short", "Cut their clock."),
    ),
    "win": CardWords(
        pgettext_lazy("card name", "Win card"),
        pgettext_lazy("card text", "Buy it and the match is yours."),
        pgettext_lazy("card text, very short", "Buy it to win."),
    ),
}

REFUSALS = {
    "action_is_not_text": _("An action is a line of text."),
    # Translators: "play", "slide", "buy" and "end" are commands, and stay in English.
    "not_an_action": _("That is not an action: play, slide, buy or end."),
    "no_such_card": _("There is no such card."),
    "no_such_direction": _("Slide up, right, down or left."),
    "card_takes_no_cell": _("{card} takes no cell."),
    "card_takes_one_cell": _("{card} takes one cell, from 0 to 8."),
    "card_takes_two_cells": _("{card} takes two cells, from 0 to 8."),
    "no_free_card": _("You hold no free card."),
    "card_not_in_hand": _("{card} is not in your hand."),
    "card_not_playable": _("{card} counted when it was bought, and can’t be played."),
    "not_enough_energy_to_play": _("Needs {cost} energy to play, and you have {energy}."),
    "no_empty_cell": _("The board has no empty cell."),
    "card_has_no_target": _("{card} has no tile to work on."),
    "cell_taken": _("That cell is taken."),
    "no_tile_there": _("There is no tile there."),
    "too_large_to_double": _("Only tiles up to {largest} can be doubled."),
    "too_small_to_halve": _("A 2 can’t be halved."),
    "equal_tiles": _("Pick two tiles of different values."),
    "card_not_in_shop": _("{card} is not in this shop."),
    "card_sold_out": _("{card} is sold out."),
    "not_enough_energy_to_buy": _("Costs {price} energy, and you have {energy}."),
    "free_cards_first": _("Play your free cards first. They will pay for this."),
    "no_moves": _("You have no moves. Play a move card first."),
    "nothing_slides_up": _("Nothing can slide up."),
    "nothing_slides_right": _("Nothing can slide right."),
    "nothing_slides_down": _("Nothing can slide down."),
    "nothing_slides_left": _("Nothing can slide left."),
}


_ACTIONS = {
    # Translators: A sentence with no subject is a line of the log, under a player's name or "You".
    "end": Sentences(_("Ended the turn"), _("You ended the turn"), _("{name} ended the turn")),
    **SLIDES,
    "buy": Sentences(_("Bought {card}"), _("You bought {card}"), _("{name} bought {card}")),
    "play": Sentences(_("Played {card}"), _("You played {card}"), _("{name} played {card}")),
    "play on a cell": Sentences(
        _("Played {card}, {cell}"),
        _("You played {card}, {cell}"),
        _("{name} played {card}, {cell}"),
    ),
    "play multiply": Sentences(
        _("Doubled the {tile}"), _("You doubled the {tile}"), _("{name} doubled the {tile}")
    ),
    "play divide": Sentences(
        _("Halved the {tile}"), _("You halved the {tile}"), _("{name} halved the {tile}")
    ),
    "play remove": Sentences(
        _("Removed the {tile}"), _("You removed the {tile}"), _("{name} removed the {tile}")
    ),
    "play swap": Sentences(
        _("Swapped the {tile} and the {other}"),
        _("You swapped the {tile} and the {other}"),
        _("{name} swapped the {tile} and the {other}"),
    ),
}

_MERGING_SLIDES = {
    # Translators: {tiles} is a list of the tiles that a slide made, such as "a 4 and an 8".
    "up": Sentences(
        _("Slid up and made {tiles}"),
        _("You slid up and made {tiles}"),
        _("{name} slid up and made {tiles}"),
    ),
    "right": Sentences(
        _("Slid right and made {tiles}"),
        _("You slid right and made {tiles}"),
        _("{name} slid right and made {tiles}"),
    ),
    "down": Sentences(
        _("Slid down and made {tiles}"),
        _("You slid down and made {tiles}"),
        _("{name} slid down and made {tiles}"),
    ),
    "left": Sentences(
        _("Slid left and made {tiles}"),
        _("You slid left and made {tiles}"),
        _("{name} slid left and made {tiles}"),
    ),
}

CELL_NAMES = (
    pgettext_lazy("cell of the board", "top left"),
    pgettext_lazy("cell of the board", "top centre"),
    pgettext_lazy("cell of the board", "top right"),
    pgettext_lazy("cell of the board", "middle left"),
    pgettext_lazy("cell of the board", "centre"),
    pgettext_lazy("cell of the board", "middle right"),
    pgettext_lazy("cell of the board", "bottom left"),
    pgettext_lazy("cell of the board", "bottom centre"),
    pgettext_lazy("cell of the board", "bottom right"),
)


def explain(refusal: Refusal) -> str | None:
    if refusal.code not in REFUSALS:
        return None
    params: dict[str, object] = dict(refusal.params)
    if "card" in params:
        params["card"] = CARD_WORDS[str(params["card"])].name
    return REFUSALS[refusal.code].format(**params)


def action_in_log(action: str, tiles: tuple[int, ...]) -> str:
    """What an action did, without saying who took it. `tiles` come from `tiles_in`."""
    sentences, params = _sentences_for(action, tiles)
    return sentences.in_log.format(**params)


def action_by(name: str | None, action: str, board: Cells) -> SafeString:
    """Who did what on `board`. With no name, the reader did it."""
    sentence = _action_by(bool(name), action, tiles_in(action, board))
    return SafeString(sentence.replace(_NAME_GAP, conditional_escape(name))) if name else sentence


@cached_text(maxsize=4096)
def _action_by(has_name: bool, action: str, tiles: tuple[int, ...]) -> SafeString:
    """The name is left as a gap, so that all matches share the sentence."""
    sentences, params = _sentences_for(action, tiles)
    return sentences.by(_NAME_GAP if has_name else None, **params)


def _sentences_for(action: str, tiles: tuple[int, ...]) -> tuple[Sentences, dict[str, object]]:
    verb, what, cells = parse(action)
    if verb == "slide" and tiles:
        made = (_tiles_made(tile, count) for tile, count in Counter(tiles).items())
        return _MERGING_SLIDES[what], {"tiles": listed(made)}
    if specific := _ACTIONS.get(f"{verb} {what}" if what else verb):
        return specific, dict(zip(("tile", "other"), tiles, strict=False))
    card = CARD_WORDS[what].name
    if cells:
        return _ACTIONS["play on a cell"], {"card": card, "cell": CELL_NAMES[cells[0]]}
    return _ACTIONS[verb], {"card": card}


def _tiles_made(tile: int, count: int) -> str:
    """One slide merges at most once in each of the board's three lines."""
    if count == 3:
        words = pgettext("tiles that a slide made", "three {tile}s")
    elif count == 2:
        words = pgettext("tiles that a slide made", "two {tile}s")
    elif str(tile).startswith("8"):
        # Translators: The same as "a {tile}". English needs "an" before an 8.
        words = pgettext("tiles that a slide made", "an {tile}")
    else:
        words = pgettext("tiles that a slide made", "a {tile}")
    return words.format(tile=tile)
