"""Stored games replay from their seeds, so the values pinned here may never change."""

from collections import Counter
from datetime import date

import pytest

from games.rules import daily, hint, runs
from games.rules.board import with_tile
from games.rules.chance import new_tile, opening_board
from games.rules.terms import Terms
from tests.rules.boards import board, random_boards

EMPTY = (0,) * 16


def test_the_tiles_of_a_seed_are_pinned():
    tiles = [new_tile(EMPTY, "golden", number) for number in range(12)]
    assert [tile.cell for tile in tiles] == [0, 7, 11, 6, 5, 14, 13, 4, 8, 3, 6, 0]
    assert [tile.value for tile in tiles] == [4, 2, 4, 2, 2, 2, 2, 2, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("side", "ending", "score"),
    [
        (4, "4 . . . / 8 . . 2 / 32 8 . . / 128 64 8 2", 1244),
        (5, ". . . . . / . . 2 . . / 16 2 . . . / 32 8 4 2 2 / 128 32 16 8 4", 1136),
    ],
)
def test_a_whole_run_of_a_seed_is_pinned(side, ending, score):
    terms = Terms(side)
    position = runs.opening(terms, "golden")
    for _ in range(120):
        position = runs.advance(position, hint(position.cells), terms, "golden").after
    assert (position.cells, position.score) == (board(ending), score)


def test_the_seed_of_a_daily_is_pinned():
    seed = daily.seed_for(date(2026, 1, 1), "golden")
    assert seed == "d41d4779f953fa1b68159c5fe90a60ee80849b13e35896d8d526595804a9ac53"


def test_one_tile_in_ten_is_a_four_and_every_cell_is_as_likely():
    tiles = [new_tile(EMPTY, "fair", number) for number in range(16_000)]
    assert sum(tile.value == 4 for tile in tiles) == pytest.approx(1600, abs=120)
    landings = Counter(tile.cell for tile in tiles)
    assert [landings[cell] for cell in range(16)] == pytest.approx([1000] * 16, abs=110)


def test_the_value_ignores_the_board_and_the_cell_is_empty():
    for number, cells in enumerate(random_boards(300, sides=[4])):
        if 0 in cells:
            tile = new_tile(cells, "seed", number)
            assert cells[tile.cell] == 0
            assert tile.value == new_tile(EMPTY, "seed", number).value


def test_filling_another_cell_does_not_move_the_tile():
    tile = new_tile(EMPTY, "seed", 5)
    for cell in set(range(16)) - {tile.cell}:
        assert new_tile(with_tile(EMPTY, cell, 8), "seed", 5) == tile


@pytest.mark.parametrize("side", [4, 5])
def test_a_game_opens_with_two_small_tiles(side):
    for seed in map(str, range(100)):
        cells = opening_board(side, seed)
        assert len(cells) == side * side
        assert sorted(filter(None, cells)) in ([2, 2], [2, 4], [4, 4])
