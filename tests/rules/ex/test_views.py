import pickle

import pytest

from games.rules.ex.cards import CARDS
from games.rules.ex.targets import locking_targets
from games.rules.ex.views import next_free_card, view_of
from tests.rules.ex.tables import ONE_GAP, resign, table


def test_a_spectator_has_no_hand_no_score_and_nothing_to_do():
    view = view_of(table(["energy1"], own={"score": 9}), None)
    assert (view.hand, view.score, view.revealed, view.legal_actions()) == ((), None, None, [])
    assert view.why_not_play("energy1").code == "watching"


def test_the_waiting_seat_is_told_to_wait():
    view = view_of(table(other={"hand": ["energy1"]}, energy=5, moves=1), 1)
    reasons = {view.why_not_play("energy1"), view.why_not_buy("tile2"), view.why_not_slide("up")}
    assert {reason.code for reason in reasons} == {"not_your_turn"}


def test_the_end_reveals_both_seats():
    over = resign(table(["tile2"], other={"hand": ["move1"], "score": 8}), 0)
    revealed = view_of(over, None).revealed
    assert [(seat.score.total, seat.hand) for seat in revealed] == [
        (0, ("tile2",)),
        (8, ("move1",)),
    ]


def test_targets_and_the_ones_that_lock():
    view = view_of(table(["tile2", "tile4", "remove"], board=ONE_GAP), 0)
    assert view.targets("tile2") == locking_targets(view.board, CARDS["tile2"]) == [(0,)]
    assert (view.targets("tile4"), locking_targets(view.board, CARDS["tile4"])) == ([(0,)], [])
    assert view.targets("remove") == []


def test_a_trick_can_lock_a_full_board():
    view = view_of(table(["multiply"], board=(4, *ONE_GAP[1:]), energy=1), 0)
    assert locking_targets(view.board, CARDS["multiply"]) == [(0,)]


def test_free_cards_need_no_energy_and_no_decision():
    assert next_free_card(("tile2", "reduce", "points40", "draw2", "move1")) == "draw2"
    assert next_free_card(("tile2", "reduce", "win")) is None


def test_counts_are_read_only_and_cross_to_another_process():
    view = view_of(table(["tile2"]), 0)
    assert pickle.loads(pickle.dumps(view)) == view
    with pytest.raises(TypeError, match="read-only"):
        view.shop["win"] = 5


def test_counts_give_zero_for_a_card_but_leave_other_names_to_a_template():
    owned = view_of(table(), 0).owned[0]
    assert owned["win"] == 0
    with pytest.raises(KeyError):
        owned["items"]
