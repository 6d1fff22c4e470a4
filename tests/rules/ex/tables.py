"""Positions for tests: made to order, or met in a random game."""

from random import Random

from games.rules.ex.cards import CARDS
from games.rules.ex.endings import finish
from games.rules.ex.position import deal
from games.rules.ex.storage import load
from games.rules.ex.turns import apply
from games.rules.ex.views import view_of
from games.rules.results import Reason
from games.rules.seats import LoggedAction

BOARD = (2, 2, 0, 4, 64, 0, 128, 0, 8)
ONE_GAP = (0, 4, 8, 16, 32, 64, 4, 8, 16)
"""A 2 or an 8 on cell 0 locks it; a 4 doesn't."""


def player(**changes):
    empty = {"hand": [], "deck": [], "discard": [], "in_play": [], "score": 0}
    return empty | changes


def table(hand=(), *, own=None, other=None, **changes):
    """Seat 0 is on turn, and every card is on sale."""
    return load(
        {
            "board": BOARD,
            "shop": {card.id: card.stock for card in CARDS.values()},
            "turn": 0,
            "energy": 0,
            "moves": 0,
            "players": [player(hand=hand, **own or {}), player(**other or {})],
        }
        | changes
    )


def resign(position, seat):
    return finish(position, Reason.RESIGNED, 1 - seat)


def random_game(seed, length=400):
    """Each position of a game with the history that led to it. Turns are played out in full."""
    rng, position, history = Random(seed), deal(str(seed)), ()
    yield position, history
    while not position.result and len(history) < length:
        actions = view_of(position, position.turn).legal_actions()
        free = [a for a in actions if a.startswith("play") and CARDS[a.split()[1]].is_free]
        action = rng.choice(free or actions)
        history += (LoggedAction(position.turn, position.board, action),)
        position = apply(position, action)
        yield position, history
