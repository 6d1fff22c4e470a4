from random import Random

import pytest

from games.bots.arena import Entrant, Tally
from games.bots.ex import BOTS
from games.bots.ex.arena import ARENA
from games.rules.ex.turns import apply
from games.rules.ex.views import view_of
from games.rules.seats import LoggedAction
from tests.rules.ex.tables import BOARD, ONE_GAP, random_game, table

SHOP = {"energy1": 8, "energy2": 8, "move1": 8, "tile2": 8, "points40": 8}
CAREFUL = ["medium", "hard", "points_rush", "big_energy", "sound"]
PASSER = Entrant("passer", lambda view, rng: ["end"])


def tally(*series):
    return Tally.of(played.score for played in ARENA.series(*series))


def after_turn(name, position, history=()):
    seat, history, rng = position.turn, list(history), Random(0)
    while position.turn == seat and not position.result:
        for action in ARENA.bots[name](view_of(position, seat, history=history), rng):
            history.append(LoggedAction(seat, position.board, action))
            position = apply(position, action)
    return position


def forty_behind(energy):
    other = {"score": 40, "discard": ["points40"]}
    position = table(["tile2"], other=other, board=ONE_GAP, shop=SHOP, energy=energy)
    return position, [LoggedAction(1, ONE_GAP, "buy points40"), LoggedAction(1, ONE_GAP, "end")]


@pytest.mark.parametrize("name", ARENA.bots)
def test_it_finishes_its_turn_legally_from_any_position(name):
    for seed in range(3):
        for position, history in list(random_game(seed))[:-1:25]:
            end = after_turn(name, position, history)
            assert end.result or end.turn != position.turn


@pytest.mark.parametrize("name", sorted(ARENA.bots.keys() - {"random"}))
def test_it_draws_to_the_win_card_and_buys_it(name):
    position = table(["draw2", "energy3", "energy3"], own={"deck": ["energy3"] * 2})
    assert after_turn(name, position).result == (0, "win_card")


@pytest.mark.parametrize("name", CAREFUL)
def test_it_does_not_lock_when_behind(name):
    assert after_turn(name, *forty_behind(energy=0)).result is None


@pytest.mark.parametrize("name", CAREFUL)
def test_it_buys_the_lead_and_then_locks(name):
    assert after_turn(name, *forty_behind(energy=6)).result == (0, "locked")


def test_hard_sets_up_a_big_merge_and_takes_it():
    piles = {"deck": ["energy1"] * 7 + ["tile2"] * 2 + ["move1"]}
    board = (32, 64, 0, 0, 0, 0, 0, 0, 2)
    position = table(
        ["multiply", "move1", "energy1"], own=piles, other=piles, board=board, shop=SHOP
    )
    assert after_turn("hard", position).players[0].score == 128


@pytest.mark.parametrize("name", CAREFUL)
def test_it_breaks_a_long_standstill(name):
    position = table(["tile2"], other={"score": 40, "deck": ["move1"]}, shop=SHOP)
    history = [
        LoggedAction(1, BOARD, "buy points40"),
        *(LoggedAction(n % 2, BOARD, "end") for n in range(1, 15)),
    ]
    assert after_turn(name, position, history).board != BOARD


@pytest.mark.slow
@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("shops", ["win", "no-win"])
def test_it_beats_a_player_who_only_passes(name, shops):
    assert tally(ARENA.find(name), PASSER, 4, "passing", shops).wins == 4


@pytest.mark.parametrize("name", BOTS)
def test_a_seed_repeats_its_game(name):
    seats = ARENA.find(name), ARENA.find("greedy")
    assert ARENA.play(seats, "again") == ARENA.play(seats, "again")


@pytest.mark.parametrize("shops", ["win", "no-win"])
@pytest.mark.parametrize("pair", [("easy", "random"), ("medium", "easy")])
def test_the_levels_are_in_order(pair, shops):
    assert tally(*map(ARENA.find, pair), 12, "order", shops).score > 0.6


@pytest.mark.slow
@pytest.mark.parametrize("shops", ["win", pytest.param("no-win", marks=pytest.mark.sweep)])
def test_hard_beats_the_best_yardstick(shops):
    assert tally(ARENA.find("hard"), ARENA.find("sound"), 12, "order", shops).score > 0.6
