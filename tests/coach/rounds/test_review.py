"""Where a lost round's goal slipped away, and why."""

from dataclasses import replace

import pytest

from games.coach.rounds import review
from games.coach.rounds.reasons import explain
from games.rules.board import Direction
from games.rules.goals import Goal, GoalKind
from games.rules.runs import Position
from games.rules.terms import Terms
from tests.coach.rounds.goals import THREE_SIXTY_FOURS


def verdict_on(letters, terms=THREE_SIXTY_FOURS, seed="seed", skipped=0):
    chunks = review.plan(letters, terms, seed, skipped)
    return review.conclude(
        [move for chunk in chunks for move in review.examine(chunk, terms)], terms
    )


def test_it_names_the_move_that_put_the_goal_out_of_reach():
    verdict = verdict_on("ldru")
    [slip] = verdict.slips
    assert (verdict.lost_at, slip.played, slip.chance, slip.better_chance) == (0, "left", 0, 1)
    assert slip.is_out_of_reach
    assert slip.reason == ("merged_goal_tiles", {"tile": 64, "second": 128})


def test_a_move_is_judged_the_same_whatever_tiles_followed():
    assert verdict_on("ld", seed="one").slips == verdict_on("ld", seed="another").slips


def test_it_names_a_clear_that_was_missed():
    verdict = verdict_on("ul")
    assert verdict.lost_at == 1
    assert verdict.slips[-1].reason.code == "missed_clear"


def test_no_move_is_blamed_where_there_never_was_a_chance():
    verdict = verdict_on("ldru", replace(THREE_SIXTY_FOURS, goal=Goal(GoalKind.TILE, tile=512)))
    assert (verdict.slips, verdict.lost_at, verdict.slim_from) == ([], None, 0)


def test_inherited_moves_are_not_judged():
    verdict = verdict_on("ldru", skipped=1)
    assert (verdict.lost_at, verdict.moves_studied) == (None, 3)


TILE, COMBO = Goal(GoalKind.TILE, tile=128), Goal(GoalKind.COMBO, count=3)


@pytest.mark.parametrize(
    ("goal", "tiles", "played", "better", "reason"),
    [
        (COMBO, {0: 2, 1: 2, 4: 8, 5: 8}, "down", "left", ("missed_combo", {})),
        (COMBO, {0: 8, 1: 8}, "left", "down", ("lone_merge", {"tile": 8})),
        (TILE, {0: 32, 1: 32}, "down", "left", ("fewer_merges", {"tile": 32})),
        (TILE, {0: 64, 3: 32}, "down", "left", ("tiles_apart", {"tile": 64, "second": 32})),
        (TILE, {0: 32, 7: 32, 4: 2, 8: 64}, "left", "up", ("missed_line_up", {"tile": 32})),
        # Tiles that are too large for the goal explain nothing.
        (Goal(GoalKind.MERGES, tile=4, count=1), {0: 512, 1: 512}, "down", "left", None),
    ],
)
def test_reasons(goal, tiles, played, better, reason):
    position = Position(tuple(tiles.get(cell, 0) for cell in range(16)))
    terms = Terms(4, goal, limit=40)
    assert explain(position, Direction(played), Direction(better), terms) == reason
