import pickle

import pytest

from games.coach import review
from games.coach.reasons import explain
from games.rules import hint, runs, slide
from games.rules.board import Direction, legal_slides
from games.rules.terms import Terms
from tests.coach import in_process
from tests.coach.in_process import best_move
from tests.rules.boards import board, random_boards

CORNERED = "32 4 . . / 64 8 . . / 128 4 2 . / 256 2 4 ."


def play(choose, moves, terms):
    position, played = runs.opening(terms, "seed"), []
    while len(played) < moves and (direction := choose(position.cells)):
        position = runs.advance(position, direction, terms, "seed").after
        played.append(direction)
    return runs.to_letters(played)


def review_one(cells, letter, seed="seed"):
    return in_process.review(letter, Terms(4 if len(cells) == 16 else 5, opening=cells), seed)


@pytest.mark.parametrize(
    "text",
    [
        CORNERED,
        "16384 4 . . / 32768 8 . . / 65536 4 2 . / 131072 2 4 .",
        "8 . . . . / 16384 4 . . . / 32768 8 . . . / 65536 4 2 . . / 131072 2 4 . .",
    ],
)
def test_pulling_the_largest_tile_out_of_its_corner_is_flagged(text):
    cells = board(text)
    (moment,) = review_one(cells, "r")
    assert moment[:4] == (0, cells, "right", "up")
    assert moment.reason == ("left_corner", {"tile": max(cells)})


@pytest.mark.parametrize("large", [256, 131072])
def test_a_move_that_locks_the_board_is_flagged_however_large_the_tiles(large):
    (moment,) = review_one(board(f"8 4 2 . / 16 32 8 16 / 128 64 32 8 / {large} 128 64 16"), "r")
    assert moment.better == "up"
    assert moment.reason == ("certain_lock", {})


def test_the_review_does_not_know_the_coming_tiles():
    assert len({repr(review_one(board(CORNERED), "r", seed)) for seed in "abcdef"}) == 1


def test_close_calls_and_small_stakes_are_not_flagged():
    cells = board("2 . . . / 4 . . . / 8 2 . . / 16 4 . .")
    assert review_one(cells, "r") == review_one(cells, "u") == []


def test_the_coach_finds_no_fault_with_its_own_play():
    terms = Terms(4, opening=board(CORNERED))
    assert in_process.review(play(best_move, 60, terms), terms, "seed") == []


def test_a_weak_run_gets_a_few_true_moments_from_chunks_that_pickle():
    terms = Terms(4, opening=board(CORNERED))
    letters = play(hint, 300, terms)
    steps = list(runs.replay(letters, terms, "seed"))
    chunks = pickle.loads(pickle.dumps(review.plan(letters, terms, "seed")))
    found = [moment for chunk in reversed(chunks) for moment in review.examine(chunk)]
    moments = review.costliest(pickle.loads(pickle.dumps(found)))
    assert 1 <= len(moments) <= 5
    for moment in moments:
        step = steps[moment.moves_made]
        assert (moment.cells, moment.played) == (step.before.cells, step.direction)
        assert moment.better in set(legal_slides(moment.cells)) - {moment.played}


def test_of_moments_close_together_the_worst_is_kept_in_the_order_of_play():
    losses = {10: 1, 12: 9, 30: 2, 50: 8, 70: 3, 90: 7, 110: 6}
    moments = [review.Moment(made, (), "up", "down", loss) for made, loss in losses.items()]
    assert [moment.moves_made for moment in review.costliest(moments)] == [12, 50, 70, 90, 110]


def test_a_long_run_gets_its_ending_and_its_worst_earlier_moves_searched(monkeypatch):
    monkeypatch.setattr(review, "_MOST_SEARCHED", 30)
    monkeypatch.setattr(review, "_ENDING", 20)
    terms = Terms(
        5, opening=board("32 . . . . / 64 . . . . / 128 . . . . / 256 . . . . / 4096 2 . . .")
    )
    blunder = iter([Direction.RIGHT])
    letters = play(lambda cells: next(blunder, None) or hint(cells), 200, terms)
    searched = [move.number for chunk in review.plan(letters, terms, "seed") for move in chunk]
    assert (len(searched), searched[0], searched[10:]) == (30, 0, list(range(180, 200)))


def test_a_run_without_moves_has_nothing_to_search():
    assert review.plan("", Terms(4), "seed") == []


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
