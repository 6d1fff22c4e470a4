import pytest

from games.bots.ex.counting import exact_lead, rough_lead
from games.bots.ex.hard.odds import opponent_odds, own_odds
from games.rules.ex.turns import apply
from games.rules.ex.views import view_of
from games.rules.seats import LoggedAction
from tests.rules.ex.tables import random_game, resign, table


def view_after(position, *actions):
    history = []
    for action in actions:
        history.append(LoggedAction(position.turn, position.board, action))
        position = apply(position, action)
    return view_of(position, position.turn, history=history)


@pytest.mark.parametrize("seed", range(10))
def test_the_exact_lead_follows_from_the_public_actions(seed):
    for position, history in list(random_game(seed))[:-1:7]:
        seat, final = position.turn, resign(position, 0).players
        lead = final[seat].score - final[1 - seat].score
        assert exact_lead(view_of(position, seat, history=history)) == lead


def test_the_rough_lead_blurs_small_gains():
    view = view_after(table(energy=3, moves=1), "slide left", "buy points40", "end")
    assert (exact_lead(view), rough_lead(view)) == (-44, -48)


@pytest.mark.parametrize(("played", "chance"), [(["play move1"], 0), ([], 5 / 10)])
def test_a_move_card_that_was_played_is_not_feared_until_the_next_shuffle(played, chance):
    position = table(["move1", *["tile2"] * 4], own={"deck": ["tile2"] * 5})
    assert opponent_odds(view_after(position, *played, "end")).moves[1] == pytest.approx(chance)


def test_its_next_hand_is_the_rest_of_its_deck_and_then_a_shuffle():
    position = table(["energy1"] * 8, own={"deck": ["move2"]})
    odds = own_odds(view_after(position))
    assert (odds.moves[2], odds.moves[3], odds.energy) == (1, 0, 4)
