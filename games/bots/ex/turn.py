"""The order of a turn, which the bots share: free cards, the board, the shop, the end."""

from collections.abc import Sequence
from itertools import takewhile

from games.bots.ex.search import Line
from games.bots.ex.shopping import ALL, POINTS, buy_from_list, can_win, final_points
from games.rules.ex.cards import CARDS
from games.rules.ex.views import View

_STANDSTILL_TURNS = 12
_LAST_PURCHASES = (*POINTS, ("all_rounder", ALL))
"""What scores most when the board is about to lock."""


def forced(view: View) -> list[str]:
    """The actions that are always right: play the free cards, then buy the Win card if possible."""
    free_plays = [f"play {card}" for card in view.hand if CARDS[card].is_free]
    return free_plays or (["buy win"] if can_win(view) else [])


def actions_of(line: Line, basket: Sequence[str]) -> list[str]:
    purchases = [f"buy {card}" for card in basket]
    if line.locks:  # The match ends with the last play, so the shopping comes first.
        return [*purchases, *line.actions]
    return [*line.actions, *purchases, "end"]


def winning_lock(view: View, lines: Sequence[Line], lead: int) -> list[str]:
    """The actions that lock the board with the widest lead, or none if no lock would win."""
    margin, actions = 0, []
    for line in lines:
        if line.locks:
            basket = buy_from_list(view, line.energy, _LAST_PURCHASES)
            if (final := lead + line.points + final_points(basket)) > margin:
                margin, actions = final, actions_of(line, basket)
    return actions


def open_lines(view: View, lines: Sequence[Line]) -> list[Line]:
    """The lines that don't lock the board.

    After many turns on the same board, it keeps only those that change it, so that matches end.
    """
    start, playable = lines[0], [line for line in lines if not line.locks]
    standstill = takewhile(lambda entry: entry.board == view.board, reversed(view.history))
    if sum(entry.action == "end" for entry in standstill) >= _STANDSTILL_TURNS:
        return [line for line in playable if line.grid != start.grid] or playable
    return playable
