import pytest

from games.rules.ex.endings import finish, score_of
from games.rules.ex.turns import apply
from games.rules.refusals import IllegalAction
from games.rules.results import Reason
from games.rules.seats import charge
from games.rules.time_controls import full_clocks
from tests.rules.ex.tables import ONE_GAP, resign, table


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
        lambda position: finish(position, Reason.TIMEOUT, 1),
        lambda position: finish(position, Reason.TOO_LONG),
    ],
)
def test_all_rounders_count_once_from_every_pile_at_every_ending(end):
    piles = {pile: ["all_rounder"] for pile in ("deck", "discard", "in_play")}
    other = {"hand": ["all_rounder"]}
    over = end(table(["tile2", "all_rounder"], own=piles, other=other, board=ONE_GAP, energy=12))
    assert [player.score for player in over.players] == [60, 15]
    for again in (lambda: apply(over, "end"), lambda: resign(over, 0)):
        with pytest.raises(IllegalAction, match="over"):
            again()


def test_a_clock_stops_at_zero_and_never_gains():
    clocks = charge(full_clocks(10), 1, 599_999)
    assert clocks == charge(clocks, 1, -50) == (600_000, 1)
    assert charge(clocks, 1, 5) == (600_000, 0)


@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_may_resign(seat):
    assert resign(table(), seat).result == (1 - seat, "resigned")


def test_the_score_splits_by_source():
    position = table(["tile8"], energy=10, moves=1)
    for action in ("slide left", "play tile8 2", "buy points40", "buy all_rounder"):
        position = apply(position, action)
    assert score_of(position, 0) == (56, 4, 12, 40, 0)
    assert score_of(resign(position, 1), 0) == (71, 4, 12, 40, 15)
