from games.rules import runs
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from tests.rules.boards import board


def progress_after(letters, goal, opening):
    """New tiles are 2s in the bottom right corner."""
    terms = Terms(4, goal, 50, opening=board(opening), first_tiles=(NewTile(15, 2),) * 9)
    return [runs.progress(step.after, terms) for step in runs.replay(letters, terms, "seed")]


def test_a_larger_tile_meets_a_tile_goal():
    terms = Terms(3, Goal(GoalKind.TILE, tile=16), 5)
    position = runs.Position(board("32 . . / . . . / . . ."))
    assert runs.outcome(position, terms) is runs.Outcome.CLEARED


def test_points_add_up():
    goal = Goal(GoalKind.SCORE, count=700)
    assert progress_after("ll", goal, "8 8 8 8 / . . . . / . . . . / . . . .") == [32, 64]


def test_several_tiles_must_have_exactly_that_value_at_once():
    goal = Goal(GoalKind.TILES, tile=16, count=3)
    assert progress_after("ll", goal, "8 8 8 8 / 64 . . . / . . . . / . . . .") == [2, 0]


def test_two_merges_in_one_move_count_as_two_and_other_values_as_none():
    goal = Goal(GoalKind.MERGES, tile=8, count=3)
    assert progress_after("ll", goal, "8 8 8 8 / 4 4 . . / . . . . / . . . .") == [2, 2]


def test_a_combo_counts_once_a_move_and_survives_a_move_without_one():
    goal = Goal(GoalKind.COMBO, count=5)
    opening = "8 8 32 32 / 16 64 . . / 128 128 . . / . . . ."
    assert progress_after("llu", goal, opening) == [1, 1, 2]


def test_one_fusion_is_no_combo():
    goal = Goal(GoalKind.COMBO, count=5)
    assert progress_after("l", goal, "8 8 . . / . . . . / . . . . / . . . .") == [0]
