import json

import pytest

from games.rules.refusals import IllegalAction
from games.rules.results import Reason
from games.rules.seats import LoggedAction, PerSeat
from games.rules.versus.turns import Position, apply, deal, dump, finish, load
from games.rules.versus.views import slide_between, view_of

PAIR = (4, 4, *[0] * 14)
# Left merges the 8s, and no new tile in the freed cell has an equal neighbour.
NEARLY_LOCKED = (8, 8, 32, 64, 64, 128, 256, 512, 8, 16, 32, 64, 64, 128, 256, 512)


def test_what_a_seed_produces_never_changes():
    position = deal("stored")
    for action in ("slide right", "slide down", "slide left"):
        position = apply(position, action)
    assert position.board == (2, 0, 0, 0, 0, 0, 0, 0, 4, 2, 0, 0, 4, 2, 0, 0)


def test_a_slide_scores_for_its_player_brings_a_tile_and_passes_the_turn():
    after = apply(Position("seed", PAIR, turn=1), "slide left")
    assert (after.board[0], after.scores, after.turn, after.result) == (8, (0, 8), 0, None)
    assert sorted(after.board)[-3:] in ([0, 2, 8], [0, 4, 8])


@pytest.mark.parametrize(
    ("action", "code"),
    [("slide up", "nothing_slides"), ("end", "not_a_slide"), (["slide left"], "not_a_slide")],
)
def test_nobody_passes(action, code):
    with pytest.raises(IllegalAction) as refused:
        apply(Position("seed", PAIR, turn=0), action)
    assert refused.value.code == code


@pytest.mark.parametrize(("other_score", "winner"), [(15, 0), (16, None), (17, 1)])
def test_a_lock_ends_the_match_and_the_scores_decide_it(other_score, winner):
    end = apply(Position("seed", NEARLY_LOCKED, 0, PerSeat(0, other_score)), "slide left")
    assert end.result == (winner, Reason.LOCKED)
    with pytest.raises(IllegalAction, match="Match over"):
        apply(end, "slide left")


@pytest.mark.parametrize("is_over", [False, True])
def test_a_position_survives_storage(is_over):
    position = apply(Position("seed", PAIR, 0), "slide left")
    position = finish(position, Reason.RESIGNED, 1) if is_over else position
    assert load(json.loads(json.dumps(dump(position)))) == position


def test_a_view_hides_the_opponents_score_and_the_seed_until_the_end():
    position = Position("secret", PAIR, 0, PerSeat(1234, 5678))
    seen = [repr(view_of(position, seat)) for seat in (0, 1, None)]
    assert [("1234" in text, "5678" in text) for text in seen] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    assert "secret" not in "".join(seen)
    assert view_of(finish(position, Reason.TIMEOUT, 0), None).scores == (1234, 5678)


def test_a_view_tells_the_last_slide_and_what_is_legal_now():
    after = apply(Position("seed", PAIR, 0), "slide right")
    history = [LoggedAction(0, PAIR, "slide right")]
    view = view_of(after, 1, history=history)
    seat, before, action = view.history[-1]
    slid, tile = slide_between(before, action, view.board)
    assert (seat, action, slid.fusions) == (0, "slide right", (8,))
    assert tile.cell != 3
    assert after.board[tile.cell] == tile.value == sum(after.board) - 8
    assert "slide left" in view_of(after, 1, history=history).legal_actions()
    assert view_of(after, 0, history=history).legal_actions() == []
