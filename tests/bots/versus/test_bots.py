from random import Random

import pytest

from games.bots.arena import Entrant, Tally
from games.bots.versus.arena import ARENA
from games.bots.versus.hard import chances, lead_in
from games.bots.versus.search import POINTS, Search
from games.rules.board import is_locked, legal_slides, with_tile


def views_of_a_game():
    views = []

    def watcher(view, rng):
        views.append(view)
        return ARENA.bots["two_ahead"](view, rng)

    end = ARENA.play((Entrant("a", watcher), Entrant("b", watcher)), "watched")
    return views, end


def plain_value(slid, depth):
    """Own points less the opponent's, written straight from the rules."""
    if depth == 1:
        return slid.points
    empty = [cell for cell, value in enumerate(slid.cells) if not value]
    replies = sum(
        chance * max((plain_value(reply, depth - 1) for reply in slides.values()), default=0)
        for cell in empty
        for value, chance in ((2, 0.9), (4, 0.1))
        for slides in [legal_slides(with_tile(slid.cells, cell, value))]
    )
    return slid.points - replies / len(empty)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_the_quick_search_agrees_with_a_plain_one(depth):
    views, _ = views_of_a_game()
    for view in views[::12] + views[-6:]:
        plain = {way: plain_value(slid, depth) for way, slid in legal_slides(view.board).items()}
        assert Search(POINTS).values(view.board, 0, depth) == pytest.approx(plain)


def test_hard_counts_both_scores_from_the_slides():
    views, end = views_of_a_game()
    last = views[-1]
    assert lead_in(last) == last.score - end.scores[1 - last.seat]
    assert is_locked(end.board)


def test_hard_locks_the_board_when_ahead_and_not_when_behind():
    # Right locks the board whichever tile comes. Left leaves one 64 above the other.
    board = (8, 8, 64, 128, 256, 64, 512, 8, 32, 128, 256, 32, 256, 32, 128, 16)
    ahead, behind = chances(board, 40), chances(board, -40)
    assert ahead["right"] == 1 > ahead["left"]
    assert behind["right"] == 0 < behind["left"]


@pytest.mark.parametrize("name", ARENA.bots)
def test_a_bot_makes_one_legal_slide_and_the_same_one_again(name):
    views, _ = views_of_a_game()
    for view in (views[0], views[20], views[-1]):
        [action] = ARENA.bots[name](view, Random(1))
        assert action in view.legal_actions()
        assert ARENA.bots[name](view, Random(1)) == [action]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [("easy", "random", 30), ("medium", "one-ahead", 30), ("hard", "medium", 4)],
)
def test_the_levels_are_in_order(better, worse, games):
    series = ARENA.series(ARENA.find(better), ARENA.find(worse), games, "order")
    assert Tally.of(played.score for played in series).score > 0.7
