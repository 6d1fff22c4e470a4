import pickle
import random

import pytest

from games.coach import advice, review
from games.coach.advice import Figure, Opinion
from games.coach.engine import positions
from games.coach.reasons import explain
from games.coach.review import Mark, Moment, Part, habits, judge, judging
from games.coach.review.moments import Survival
from games.rules import runs, slide
from games.rules.board import Direction, legal_slides
from games.rules.terms import Terms
from tests.coach import in_process
from tests.coach.in_process import best_move
from tests.rules.boards import board, random_boards

UP, LEFT, RIGHT = Direction.UP, Direction.LEFT, Direction.RIGHT
CORNERED = "32 4 . . / 64 8 . . / 128 4 2 . / 256 2 4 ."
CROWDED = "8192 2048 1024 512 / 512 256 128 32 / 64 32 16 4 / . 2 2 4"


def play(choose, moves, terms):
    position, played = runs.opening(terms, "seed"), []
    while len(played) < moves and (direction := choose(position.cells)):
        position = runs.advance(position, direction, terms, "seed").after
        played.append(direction)
    return runs.to_letters(played)


@pytest.fixture
def stand_in(monkeypatch):
    """An engine that prefers Up by `loss`. Returns the number of games in each of its play-outs."""

    def install(loss, survival):
        def weigh(cells):
            values = dict.fromkeys(legal_slides(cells), 1e5 * (1 - loss))
            return Opinion(Figure.POINTS, values | {UP: 1e5})

        def play_out(moves, games, lasting=40):
            spent.append(len(moves) * games * lasting / 40)
            return [survival[way == UP] for _, way in moves]

        spent = []
        monkeypatch.setattr(advice, "weigh", weigh)
        monkeypatch.setattr(positions, "survival_of_moves", play_out)
        return spent

    return install


def test_the_move_that_lost_a_real_game_is_flagged():
    judged = judge(board(CROWDED), LEFT)
    assert judged.is_flagged
    assert judged.better == advice.weigh(board(CROWDED)).best
    assert judged.survival.gap > 0.2


@pytest.mark.parametrize(
    ("cells", "loss", "survival", "mark"),
    [
        (CROWDED, 0.005, (0.5, 1), Mark.GOOD),
        (CROWDED, 0.05, (0.75, 0.95), Mark.MISTAKE),
        (CROWDED, 0.05, (0.4, 0.6), Mark.MISTAKE),
        (CROWDED, 0.05, (0.5, 0.9), Mark.BLUNDER),
        (CROWDED, 0.05, (0.9, 0.92), Mark.INACCURACY),
        (CROWDED, 0.6, (0.06, 0.13), Mark.MISTAKE),
        (CROWDED, 0.1, (0.06, 0.13), Mark.INACCURACY),
        (CROWDED, 0.6, (0.9, 0.6), Mark.GOOD),
        (CORNERED, 0.05, (1, 1), Mark.MISTAKE),
        (CORNERED, 0.6, (1, 0.98), Mark.INACCURACY),
        ("4 . . . / 2 32 8 . / 8 64 2 . / . 2 4 .", 0.6, (1, 1), Mark.INACCURACY),
    ],
)
def test_a_flag_must_stand_up_to_play_outs(stand_in, cells, loss, survival, mark):
    stand_in(loss, survival)
    assert judge(board(cells), RIGHT).mark is mark


def test_play_outs_are_limited_and_go_to_the_most_urgent_moves(stand_in):
    spent = stand_in(0.5, (0.5, 0.7))
    judged = judging.judge_all([(board(CORNERED), RIGHT)] * 99 + [(board(CROWDED), LEFT)])
    assert sum(spent) <= 800
    assert judged[-1].is_flagged
    assert judged[-2].mark is Mark.INACCURACY


@pytest.mark.parametrize("large", [256, 131072])
def test_a_move_that_locks_the_board_is_a_blunder_however_large_the_tiles(large):
    judged = judge(board(f"8 4 2 . / 16 32 8 16 / 128 64 32 8 / {large} 128 64 16"), RIGHT)
    assert (judged.mark, judged.better, judged.survival.played) == (Mark.BLUNDER, UP, 0)
    assert judged.reason == ("certain_lock", {})


def test_lucky_play_outs_do_not_hide_a_known_risk(stand_in):
    stand_in(0.9, (1, 1))
    judged = judge(board("4 8 . 4 / 8 512 4 2 / 32 16 2 16 / 4 2 32 2"), RIGHT)
    assert judged.reason == ("risked_lock", {"percent": 90})
    assert judged.survival.played == pytest.approx(0.1)


def test_another_size_is_judged_by_the_heuristic():
    cells = board("8 . . . . / 16384 4 . . . / 32768 8 . . . / 65536 4 2 . . / 131072 2 4 . .")
    judged = judge(cells, RIGHT)
    assert (judged.mark, judged.better, judged.survival) == (Mark.MISTAKE, UP, None)
    assert judged.reason == ("left_corner", {"tile": 131072})


def test_the_review_does_not_know_the_coming_tiles(stand_in):
    stand_in(0.2, (0.5, 0.9))
    terms = Terms(4, opening=board(CORNERED))
    found = [in_process.review("r", terms, seed)[1] for seed in "abcdef"]
    assert found[0]
    assert found == [found[0]] * 6


def test_close_calls_and_small_stakes_are_not_flagged():
    cells = board("2 . . . / 4 . . . / 8 2 . . / 16 4 . .")
    assert not judge(cells, RIGHT).is_flagged
    assert not judge(cells, UP).is_flagged


def test_the_coach_finds_no_fault_with_its_own_play():
    terms = Terms(4, opening=board(CORNERED))
    summary, moments = in_process.review(play(best_move, 30, terms), terms, "seed")
    assert (summary.accuracy, moments) == (1, [])
    assert set(summary.marks) <= {Mark.BEST, Mark.FORCED}


@pytest.mark.slow
def test_random_play_gets_an_honest_accuracy_and_a_habit_to_learn():
    chance, terms = random.Random(1), Terms(4)
    letters = play(lambda cells: chance.choice([*legal_slides(cells)] or [None]), 250, terms)
    steps = list(runs.replay(letters, terms, "seed"))
    part = pickle.loads(pickle.dumps(review.examine(letters, terms, "seed", steps[0].before)))
    summary = review.summarise([part], is_locked=True)
    assert 0.35 < summary.accuracy < 0.65
    assert habits.lapses(summary.habits)[0].habit is habits.Habit.CORNER
    assert summary.outlook[-1] == (len(letters), 0)
    for moment in part.moments:
        step = steps[moment.moves_made]
        assert (moment.cells, moment.played) == (step.before.cells, step.direction)
        assert summary.verdict(moment.moves_made)[1] == moment.better != moment.played


def test_of_moments_close_together_the_worst_is_kept_in_the_order_of_play():
    losses = {10: 1, 12: 9, 30: 2, 50: 8, 70: 3, 90: 7, 110: 6}
    moments = [Moment(made, (), "up", "down", loss) for made, loss in losses.items()]
    assert [moment.moves_made for moment in review.costliest(moments)] == [12, 50, 70, 90, 110]
    assert [each.moves_made for each in review.costliest(moments, 10)] == [10, 50, 70, 90, 110]


def summary_of(outlook, risky_moves=(), is_locked=True):
    moments = [Moment(made, (), UP, LEFT, 0.5, None, Survival(0.4, 0.9)) for made in risky_moves]
    moves = len(outlook)
    part = Part(0, Figure.POINTS, "b" * moves, "l" * moves, outlook, moves, (0, 1), {}, moments)
    return review.summarise([part], is_locked=is_locked)


def test_a_game_is_lost_by_a_late_mistake_from_which_it_never_recovered():
    outlook = [100, 50, 100, 100, 50, 20]
    assert summary_of(outlook, [0, 3]).lost_at == 3
    assert summary_of(outlook, [0]).lost_at is None
    assert summary_of(outlook, [3], is_locked=False).lost_at is None
    assert summary_of(outlook + [20] * 40, [3]).lost_at is None


def test_a_long_runs_graph_is_small_and_keeps_a_brief_dip():
    points = summary_of([900] * 12_345 + [7] + [900] * 17_654, is_locked=False).outlook
    assert len(points) <= 201
    assert min(value for _, value in points) == 7


def test_the_plan_covers_the_players_own_moves_up_to_the_limit():
    assert review.plan(0) == review.plan(60, skipped=60) == []
    assert review.plan(600, skipped=60) == [(60, 310), (310, 560), (560, 600)]
    plan = review.plan(130_000)
    assert (plan[0][0], plan[-1][1]) == (30_000, 130_000)


def test_the_coach_moves_on_any_board_that_is_not_locked():
    for cells in random_boards(40, sides=[4, 5]):
        move = best_move(cells)
        assert slide(cells, move).moved if move else not legal_slides(cells)
    assert best_move(board("2 4 2 / 4 2 4 / 2 4 2")) is None


@pytest.mark.parametrize(
    ("cells", "played", "better", "reason"),
    [
        (
            "2 4 2 4 / 4 32 2 2 / 8 4 128 256 / 2 8 256 512",
            "down",
            "right",
            ("risked_lock", {"percent": 90}),
        ),
        (
            ". . . . / . 8 2 4 / 2 4 8 2 / . 256 64 32",
            "down",
            "left",
            ("missed_corner", {"tile": 256}),
        ),
        (
            ". 2 . . / . 16 . . / 4 32 8 2 / 32 512 64 16",
            "left",
            "up",
            ("missed_way_to_corner", {"tile": 512}),
        ),
        (
            ". . . . / . . . . / 2 . . . / 512 64 64 4",
            "up",
            "left",
            ("left_corner", {"tile": 512}),
        ),
        (
            ". . . . / 2 . . . / . . . . / 512 64 64 4",
            "down",
            "left",
            ("missed_merge", {"tile": 64}),
        ),
        (
            "2 . . . / 4 . . . / 8 2 . . / 256 128 4 8",
            "up",
            "right",
            ("parted_largest_tiles", {"tile": 256, "second": 128}),
        ),
        (". . . . / . 2 . . / . . 4 . / . . . .", "up", "down", None),
    ],
)
def test_reasons(cells, played, better, reason):
    assert explain(board(cells), Direction(played), Direction(better)) == reason
