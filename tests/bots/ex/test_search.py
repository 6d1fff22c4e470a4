from functools import reduce
from random import Random

import pytest

from games.bots.ex.grid import best_merges, count_empty, pack, slides
from games.bots.ex.search import search
from games.rules.board import legal_slides
from games.rules.ex.turns import apply
from games.rules.ex.views import view_of
from tests.rules.ex.tables import table

AIMED = ["tile2", "tile4", "tile8", "multiply", "divide", "swap", "remove"]


def some_board(rng):
    return tuple(rng.choice([0, 0, 2, 2, 4, 8, 64, 128, 16384]) for _ in range(9))


def test_the_packed_board_slides_as_the_rules_do():
    rng = Random(1)
    for _ in range(500):
        board = some_board(rng)
        expected = {(f"slide {d}", pack(s.cells), s.points) for d, s in legal_slides(board).items()}
        assert set(slides(pack(board))) == expected
        assert best_merges(pack(board))[0] == max((points for *_, points in expected), default=0)
        assert count_empty(pack(board)) == board.count(0)


@pytest.mark.parametrize(("row", "points"), [((32, 0, 64), 128), ((128, 256, 0), 0)])
def test_what_a_multiply_would_set_up(row, points):
    assert best_merges(pack(row + (0,) * 6))[1] == points


@pytest.mark.parametrize("seed", range(20))
def test_every_line_is_legal_and_ends_where_it_says(seed):
    rng = Random(seed)
    start = table(rng.choices(AIMED, k=3), board=some_board(rng), energy=rng.randrange(7), moves=2)
    view = view_of(start, 0)
    lines = search(view, 3)
    for line in lines:
        end = reduce(apply, line.actions, start)
        assert (line.grid, line.points) == (pack(end.board), end.players[0].score)
        assert (line.energy, line.moves) == (end.energy, end.moves)
        assert not line.actions or line.locks == bool(end.result)
    first_steps = {line.grid for line in lines if len(line.actions) == 1}
    on_board = [action for action in view.legal_actions() if action.startswith(("play", "slide"))]
    assert first_steps == {pack(apply(start, action).board) for action in on_board}


def test_the_largest_hand_is_searched_within_bounds():
    hand = [*AIMED * 2, *["swap", "multiply", "tile2", "tile4", "tile8"] * 2]
    assert len(search(view_of(table(hand, energy=30, moves=20), 0), 40)) < 16_000
