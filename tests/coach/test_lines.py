import pytest

from games.coach import lines
from games.coach.rounds.evaluator import Evaluator
from games.rules.board import legal_slides, side_of
from games.rules.goals import Goal, GoalKind
from tests.rules.boards import random_boards


def test_quick_boards_slide_as_the_rules_do():
    for cells in random_boards(300):
        slides = lines.grid_of(side_of(cells)).slides(lines.pack(cells))
        assert {way: lines.unpack(after) for way, after in slides} == {
            way: result.cells for way, result in legal_slides(cells).items()
        }


@pytest.mark.parametrize(
    "goal",
    [Goal(GoalKind.SCORE, count=9), Goal(GoalKind.MERGES, 64, 9), Goal(GoalKind.COMBO, count=9)],
    ids=str,
)
def test_an_evaluator_counts_as_the_rules_do(goal):
    evaluator = Evaluator(4, goal)
    for cells in random_boards(200, sides=[4]):
        assert {way: count for way, _, count in evaluator.moves(lines.pack(cells), 0)} == {
            way: result.points if goal.kind is GoalKind.SCORE else goal.tally(result.fusions)
            for way, result in legal_slides(cells).items()
        }


def test_a_memo_does_not_grow_without_bound(monkeypatch):
    monkeypatch.setattr(lines, "_MOST_ENTRIES", 10)
    memo = lines.Memo(len)
    assert [memo[b"x" * length] for length in range(25)] == list(range(25))
    assert len(memo) <= 10
