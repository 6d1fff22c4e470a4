import pytest

from games.rules.ex import IllegalAction, apply
from games.rules.ex.endings import charge, resign, score_of
from tests.rules.ex.tables import ONE_GAP, table


@pytest.mark.parametrize(("other", "winner"), [(11, 0), (12, None), (13, 1)])
def test_a_lock_counts_the_points_of_the_card_that_made_it(other, winner):
    position = table(["tile8"], other={"score": other}, board=ONE_GAP, energy=1)
    assert apply(position, "play tile8 0").result == (winner, "locked")


@pytest.mark.parametrize(
    "end",
    [
        lambda position: apply(position, "play tile2 0"),
        lambda position: apply(position, "buy win"),
        lambda position: resign(position, 1),
        lambda position: charge(position, position.players[position.turn].clock_ms),
    ],
)
def test_all_rounders_count_once_from_every_pile_at_every_ending(end):
    piles = {pile: ["all_rounder"] for pile in ("deck", "discard", "in_play")}
    other = {"hand": ["all_rounder"]}
    over = end(table(["tile2", "all_rounder"], own=piles, other=other, board=ONE_GAP, energy=12))
    assert [player.score for player in over.players] == [60, 15]
    assert charge(over, 10**9) == over
    for again in (lambda: apply(over, "end"), lambda: resign(over, 0)):
        with pytest.raises(IllegalAction, match="over"):
            again()


def test_only_the_clock_of_the_player_on_turn_runs():
    position = charge(table(turn=1), 599_999)
    assert [player.clock_ms for player in position.players] == [600_000, 1]
    assert position.result is None
    assert charge(position, -50) == position
    over = charge(position, 5)
    assert (over.result, over.players[1].clock_ms) == ((0, "timeout"), 0)


@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_may_resign(seat):
    assert resign(table(), seat).result == (1 - seat, "resigned")


def test_the_score_splits_by_source():
    position = table(["tile8"], energy=10, moves=1)
    for action in ("slide left", "play tile8 2", "buy points40", "buy all_rounder"):
        position = apply(position, action)
    assert score_of(position, 0) == (56, 4, 12, 40, 0)
    assert score_of(resign(position, 1), 0) == (71, 4, 12, 40, 15)
