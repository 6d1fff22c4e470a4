"""The coach's reasons, on moves that it flagged in the games of `benchmarks.coach.reasons`."""

from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from games.coach import reasons
from games.coach.reasons import Mistake
from games.rules.board import Direction, legal_slides
from tests.coach.facts import Case

pytestmark = pytest.mark.slow

explain = cache(reasons.explain)
"""Each test explains the same moves."""


@pytest.fixture(scope="module")
def flagged():
    lines = (Path(__file__).parents[1] / "data/flagged_moves.txt").read_text().splitlines()
    return [
        (tuple(map(int, cells.split(","))), Direction(played), Direction(better))
        for cells, played, better in map(str.split, lines)
    ]


def holds(reason, *move):
    return getattr(Case(*move), reason.code)(**reason.params)


def test_nine_flagged_moves_in_ten_get_a_reason_and_each_is_true(flagged):
    given = {move: explain(*move) for move in flagged}
    assert [move for move, reason in given.items() if reason and not holds(reason, *move)] == []
    for cell_count in (16, 25):
        on_size = [reason for (cells, *_), reason in given.items() if len(cells) == cell_count]
        assert len(on_size) > 200
        assert on_size.count(None) < len(on_size) / 10


@pytest.mark.sweep
def test_a_reason_is_true_of_any_two_moves_and_every_kind_turns_up(flagged):
    seen = {reason.code for move in flagged if (reason := explain(*move))}
    for cells, *_ in flagged[::4]:
        for ways in permutations(legal_slides(cells), 2):
            if reason := explain(cells, *ways):
                assert holds(reason, cells, *ways), (cells, ways, reason)
                seen.add(reason.code)
    assert seen == set(Mistake)


def test_the_check_refuses_a_reason_when_the_two_moves_change_places(flagged):
    for cells, played, better in flagged[::4]:
        reason = explain(cells, played, better)
        # These two say nothing of the better move, which may do the same.
        if reason and reason.code not in (Mistake.MERGED_OUTSIDE_CORNER, Mistake.RISKED_CORNER):
            assert not holds(reason, cells, better, played), (cells, played, better, reason)


def test_no_reason_could_be_given_against_the_better_move_too(flagged):
    for cells, played, better in flagged:
        reason = explain(cells, played, better)
        assert reason is None or reason != explain(cells, better, played), (cells, played, better)


def test_figures_in_a_reason_favour_the_better_move(flagged):
    compared = set()
    for code, params in filter(None, (explain(*move) for move in flagged)):
        for more, less in (("room", "left"), ("lines", "fewer")):
            if more in params:
                assert params[more] > params[less]
                compared.add(code)
    assert compared == {Mistake.CROWDED, Mistake.OUT_OF_ORDER}
