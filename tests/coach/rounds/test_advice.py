"""The search for a goal: against the rules, and on boards whose right move is plain."""

from dataclasses import replace
from random import Random

import pytest

from games.coach.engine.bitboards import DIRECTIONS
from games.coach.lines import unpack
from games.coach.rounds import advice
from games.coach.rounds.batched.batches import Batch
from games.coach.rounds.batched.playouts import chances
from games.coach.rounds.prover import stars_for
from games.rules import runs
from games.rules.board import legal_slides
from games.rules.goals import Goal, GoalKind
from games.rules.runs import Position
from games.rules.terms import Terms
from games.solo.rounds.stock import stock_rounds
from tests.coach.rounds.goals import THREE_SIXTY_FOURS

GOALS = [
    Goal(GoalKind.TILE, tile=32),
    Goal(GoalKind.SCORE, count=60),
    Goal(GoalKind.TILES, tile=16, count=4),
    Goal(GoalKind.MERGES, tile=8, count=2),
    Goal(GoalKind.COMBO, count=2),
]


def random_positions(side, count):
    rng = Random(side)
    boards = (rng.choices((0, 0, 2, 4, 8, 16), k=side**2) for _ in range(count))
    return [Position(tuple(cells), score=20, moves_made=3, tally=1) for cells in boards]


def best(cells, terms, **position):
    return advice.weigh_for_goal(Position(cells, **position), terms).best


@pytest.mark.parametrize("side", [4, 5])
@pytest.mark.parametrize("goal", GOALS)
def test_a_batch_slides_and_meets_goals_as_the_rules_do(side, goal):
    terms, positions = Terms(side, goal, limit=9), random_positions(side, 40)
    slid, moved = Batch.of(positions, terms).slides()
    moves = [(position, way) for way in DIRECTIONS for position in positions]
    assert [unpack(bytes(ranks)) for ranks in slid.cells.T] == [
        advice.after_slide(*move, terms).cells for move in moves
    ]
    assert list(moved) == [way in legal_slides(position.cells) for position, way in moves]
    assert list(slid.meets_goal()) == [advice.clears(*move, terms) for move in moves]


@pytest.mark.parametrize("goal", GOALS)
def test_a_clear_at_hand_is_taken(goal):
    terms = Terms(4, goal, limit=30)
    at_hand = [
        position
        for position in random_positions(4, 30)
        if not runs.outcome(position, terms)
        and any(advice.clears(position, way, terms) for way in DIRECTIONS)
    ]
    assert at_hand
    for position in at_hand[:6]:
        assert advice.clears(position, advice.weigh_for_goal(position, terms).best, terms)


@pytest.mark.parametrize("limit", [2, 4, 20])
def test_tiles_that_the_goal_needs_are_not_merged(limit):
    terms = replace(THREE_SIXTY_FOURS, limit=limit)
    assert best(terms.opening, terms) in ("up", "down")


def test_a_move_that_counting_rules_out_comes_last_whatever_the_search_says(monkeypatch):
    search = advice.move_values
    monkeypatch.setattr(advice, "move_values", lambda *args: -search(*args))
    assert best(THREE_SIXTY_FOURS.opening, THREE_SIXTY_FOURS) in ("up", "down")


def test_the_last_moves_go_for_the_goal_and_not_for_a_larger_merge():
    cells = (256, 256, 2, 4, 8, 0, 0, 0, 8, 0, 0, 0, 16, 0, 0, 0)
    terms = Terms(4, Goal(GoalKind.MERGES, tile=16, count=1), limit=20)
    assert best(cells, terms, moves_made=18) in ("up", "down")


def test_a_locked_board_has_no_move():
    assert best((2, 4, 2, 4, 4, 2, 4, 2) * 2, THREE_SIXTY_FOURS) is None


def test_the_largest_tiles_fit_the_tables():
    terms = Terms(5, Goal(GoalKind.SCORE, count=500_000), limit=10)
    assert best((131072, 131072, 262144, *[0] * 22), terms) in ("left", "right")


def test_play_outs_find_a_chance_that_can_be_worked_out():
    """One move is left, and it merges two 4s only if the new tile is a 4 in line with the first."""
    terms = Terms(4, Goal(GoalKind.TILE, tile=8), limit=1)
    [chance] = chances([Position((4, *[0] * 15))], terms, games=4000)
    assert chance == pytest.approx(0.1 * 6 / 15, abs=0.01)


@pytest.mark.sweep
def test_the_coach_clears_nearly_every_stock_round():
    lost = [
        round_.number
        for round_ in stock_rounds()
        if not stars_for(advice.play(round_.terms, round_.seed), round_.terms, round_.seed)
    ]
    assert len(lost) <= 1, lost
