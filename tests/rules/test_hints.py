from dataclasses import replace

import pytest

from games.rules import hint, runs, slide
from games.rules.board import legal_slides
from games.rules.bounds import may_meet_goal
from games.rules.goals import Goal, GoalKind
from games.rules.hints import hint_in_run, merges_most
from games.rules.terms import Terms
from games.solo.rounds.stock import stock_rounds
from tests.rules.boards import board, random_boards


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        pytest.param("2 4 . / 2 4 . / 16 16 .", "left", id="points before a count of fusions"),
        pytest.param("4 2 2 / 4 8 16 / 2 2 32", "left", id="then empty cells"),
        pytest.param(". . . / . 2 . / . . .", "down", id="then down"),
        pytest.param(". . . / . . . / . 2 .", "left", id="then left"),
        pytest.param(". . . / . . . / 2 . .", "right", id="then right"),
        pytest.param(". . . / . . . / 2 4 8", "up", id="then up"),
        pytest.param("2 4 2 / 4 2 4 / 2 4 2", None, id="locked"),
    ],
)
def test_the_order_of_hints(cells, expected):
    assert hint(board(cells)) == merges_most(board(cells)) == expected


def test_no_move_scores_more_than_the_one_that_merges_most():
    for cells in random_boards(300):
        if slides := legal_slides(cells):
            hinted = slide(cells, merges_most(cells))
            assert hinted.moved
            assert hinted.points == max(result.points for result in slides.values())


def opening_with(cells, goal=None, limit=0):
    return Terms(3, goal, limit, opening=board(cells))


ROUNDS = {round_.number: round_.terms for round_ in stock_rounds()}
PASSED_OVER = {
    "a certain lock": (opening_with("16 8 16 / 4 16 16 / 2 32 8"), "left"),
    "a lock by a 4": (opening_with(". 32 2 / 2 4 8 / 4 8 4"), "up"),
    "the likelier lock": (opening_with("4 32 . / 32 8 4 / 8 2 16"), "up"),
    "round 12": (ROUNDS[12], "down"),
    "round 17": (ROUNDS[17], "down"),
    "too late for the tile": (
        opening_with("2 8 4 / 8 8 . / 8 16 16", Goal(GoalKind.TILE, 64), limit=3),
        "down",
    ),
    "a last move that misses the goal": (
        opening_with("32 32 4 / 2 . 16 / 2 2 16", Goal(GoalKind.MERGES, 16, 1), limit=1),
        "down",
    ),
    "a combo at every move": (
        opening_with("2 4 2 / 2 16 2 / 32 32 .", Goal(GoalKind.COMBO, count=2), limit=2),
        "down",
    ),
}
"""Openings on which the move that merges most loses, and the hint. rules.js is held to them too."""


@pytest.mark.parametrize(("terms", "expected"), PASSED_OVER.values(), ids=PASSED_OVER)
def test_the_hint_passes_over_a_move_that_loses(terms, expected):
    assert hint_in_run(runs.opening(terms, ""), terms) == expected != merges_most(terms.opening)


def test_the_hint_takes_a_move_that_meets_the_goal_even_if_it_locks_the_board():
    cells = "4 4 4 / 16 32 16 / 8 32 2"
    assert hint(board(cells)) == "up"
    terms = opening_with(cells, Goal(GoalKind.TILE, 64), limit=9)
    assert hint_in_run(runs.opening(terms, ""), terms) == "down"


def test_counting_never_rules_out_a_position_on_the_way_to_a_clear():
    for round_ in stock_rounds():
        tight = replace(round_.terms, limit=len(round_.solution))
        for step in runs.replay(round_.solution, tight, round_.seed):
            assert may_meet_goal(step.before, tight), (round_.number, step.before)
