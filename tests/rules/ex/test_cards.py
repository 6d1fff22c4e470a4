import pytest

from games.rules import ex
from games.rules.ex import TimedPosition
from games.rules.ex.cards import CARDS
from games.rules.ex.turns import apply, clocks_after
from games.rules.seats import PerSeat
from games.rules.time_controls import full_clocks
from tests.matches.tables import refused
from tests.rules.ex.tables import BOARD, table

# Price, stock, play, and what the play changes.
PLAYABLE = {
    "energy1": (1, 8, "", {"energy": 1}),
    "energy2": (4, 8, "", {"energy": 2}),
    "energy3": (7, 8, "", {"energy": 3}),
    "move1": (1, 8, "", {"moves": 1}),
    "move2": (3, 4, "", {"moves": 2}),
    "move3": (6, 4, "", {"moves": 3}),
    "move_energy": (3, 4, "", {"moves": 1, "energy": 1}),
    "all_rounder": (6, 4, "", {"drawn": 1, "moves": 1, "energy": 1}),
    "tile2": (1, 8, " 2", {"cells": {2: 2}}),
    "tile4": (2, 6, " 5", {"cells": {5: 4}, "score": 4}),
    "tile8": (3, 6, " 7", {"cells": {7: 8}, "score": 12, "energy": -1}),
    "multiply": (3, 4, " 4", {"cells": {4: 128}, "energy": -1}),
    "divide": (4, 4, " 6", {"cells": {6: 64}, "energy": -3}),
    "swap": (4, 4, " 8 0", {"cells": {0: 8, 8: 2}, "energy": -1}),
    "remove": (5, 2, " 6", {"cells": {6: 0}, "energy": -4}),
    "draw1": (3, 4, "", {"drawn": 1, "score": 2}),
    "draw_energy": (4, 4, "", {"drawn": 1, "energy": 1}),
    "draw2": (5, 4, "", {"drawn": 2}),
    "reduce": (5, 2, "", {"cut": 48_000, "energy": -3}),
}
# Price, stock and points.
UNPLAYABLE = {
    "points40": (3, 8, 40),
    "points80": (5, 4, 80),
    "points200": (9, 4, 200),
    "win": (12, 1, 0),
}


def test_every_card_is_covered():
    assert PLAYABLE.keys() | UNPLAYABLE.keys() == CARDS.keys()
    assert sum(card.edition == 1 for card in CARDS.values()) == 23, "A new card needs an edition."


@pytest.mark.parametrize("card", PLAYABLE)
def test_playing(card):
    _, _, aim, expected = PLAYABLE[card]
    after = apply(table([card], own={"deck": ["move1"] * 3}, energy=4), f"play {card}{aim}")
    own, clocks = after.players[0], clocks_after(full_clocks(10), 0, f"play {card}{aim}")
    changes = {
        "energy": after.energy - 4,
        "moves": after.moves,
        "drawn": len(own.hand),
        "score": own.score,
        "cut": 600_000 - clocks[1],
        "cells": {cell: value for cell, value in enumerate(after.board) if value != BOARD[cell]},
    }
    assert {name: change for name, change in changes.items() if change} == expected
    assert own.in_play == (card,)


@pytest.mark.parametrize("card", CARDS)
def test_buying(card):
    price, stock, points = UNPLAYABLE.get(card) or (*PLAYABLE[card][:2], 0)
    after = apply(table(energy=price), f"buy {card}")
    assert (after.energy, after.shop[card]) == (0, stock - 1)
    assert (after.players[0].discard, after.players[0].score) == ((card,), points)
    assert after.result == ((0, "win_card") if card == "win" else None)
    with refused(f"Costs {price} energy, and you have {price - 1}"):
        apply(table(energy=price - 1), f"buy {card}")


@pytest.mark.parametrize("card", UNPLAYABLE)
def test_points_and_win_cards_cannot_be_played(card):
    with refused("can’t be played"):
        apply(table([card], energy=20), f"play {card}")


def test_a_draw_card_cannot_draw_itself():
    after = apply(table(["draw1"]), "play draw1")
    assert (after.players[0].hand, after.players[0].score) == ((), 2)


def test_drawing_empties_the_deck_before_it_shuffles_the_discard_pile():
    piles = {"deck": ["tile8"], "discard": ["move1", "move1"]}
    own = apply(table(["draw2"], own=piles), "play draw2").players[0]
    assert (own.hand, own.deck, own.discard) == (("tile8", "move1"), ("move1",), ())


@pytest.mark.parametrize(("left", "after"), [(1, 1), (12, 12), (13, 12), (999, 920)])
def test_reduce_rounds_its_cut_down(left, after):
    timed = TimedPosition(table(["reduce"], energy=3), PerSeat(500, left))
    assert ex.apply(timed, "play reduce").clocks == (500, after)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("play tile2 0", "taken"),
        ("play tile2 9", "from 0 to 8"),
        ("play tile2 ２", "from 0 to 8"),  # noqa: RUF001
        ("play tile2", "one cell"),
        ("play multiply 6", "up to 64"),
        ("play multiply 2", "no tile"),
        ("play swap 0 1", "different values"),
        ("play divide 3", "Needs 3 energy"),
        ("play move1", "not in your hand"),
        ("slide left", "no moves"),
        ("slide sideways", "up, right, down or left"),
        ("buy unicorn", "no such card"),
        ("", "not an action"),
        (None, "line of text"),
        (["end"], "line of text"),
    ],
)
def test_a_refusal_says_why(action, reason):
    with refused(reason):
        apply(table(["tile2", "multiply", "swap", "divide"], energy=1), action)
