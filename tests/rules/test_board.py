import json
from pathlib import Path

import pytest

from games.rules import Direction, is_locked, slide
from games.rules.board import is_tile, legal_slides, side_of
from tests.rules.boards import board, random_boards

SLIDES = (Path(__file__).parents[1] / "data" / "slides.jsonl").read_text().splitlines()
BOARDS = list(random_boards(400))


def test_slides_match_the_original_game():
    assert len(SLIDES) == 300
    for case in map(json.loads, SLIDES):
        cells = tuple(case["board"])
        result = slide(cells, case["direction"])
        assert result[:3] == (tuple(case["after"]), case["points"], case["moved"]), case
        assert is_locked(cells) == case["locked"], case


@pytest.mark.parametrize(
    ("row", "after", "points"),
    [
        ("2 2 2 2", "4 4 . .", 8),
        ("2 2 2 .", "4 2 . .", 4),
        ("4 2 2 .", "4 4 . .", 4),
        ("2 2 4 .", "4 4 . .", 4),
        ("2 . . 2", "4 . . .", 4),
        ("2 4 2 .", "2 4 2 .", 0),
    ],
)
def test_a_tile_fuses_once_starting_from_the_wall(row, after, points):
    result = slide(board(row) + (0,) * 12, "left")
    assert (result.cells[:4], result.points) == (board(after), points)


def test_a_slide_keeps_the_sum_and_frees_a_cell_for_each_fusion():
    for cells in BOARDS:
        for direction in Direction:
            result = slide(cells, direction)
            assert sum(result.cells) == sum(cells)
            assert result.cells.count(0) == cells.count(0) + len(result.fusions)
            assert all(is_tile(value) for value in result.cells if value)


def test_tiles_sent_to_their_destinations_make_the_new_board():
    for cells in BOARDS:
        for direction in Direction:
            result = slide(cells, direction)
            arrived = [0] * len(cells)
            for value, destination in zip(cells, result.destinations, strict=True):
                arrived[destination] += value
            assert tuple(arrived) == result.cells


def turned(cells):
    side = side_of(cells)
    return tuple(cells[(side - 1 - x) * side + y] for y in range(side) for x in range(side))


def test_turning_the_board_turns_the_slide():
    clockwise = {"up": "right", "right": "down", "down": "left", "left": "up"}
    for cells in BOARDS:
        for direction, following in clockwise.items():
            assert turned(slide(cells, direction).cells) == slide(turned(cells), following).cells


def test_a_board_is_locked_exactly_when_nothing_slides():
    assert sum(map(is_locked, BOARDS)) > 0
    for cells in filter(any, BOARDS):
        assert is_locked(cells) == (not legal_slides(cells))


def test_the_end_of_a_row_is_no_neighbour_of_the_next_row():
    assert is_locked(board("2 4 8 / 8 2 4 / 4 8 2"))


def test_a_wrong_size_or_direction_is_refused():
    with pytest.raises(ValueError, match="not 15"):
        slide((0,) * 15, "left")
    with pytest.raises(ValueError, match="sideways"):
        slide((0,) * 16, "sideways")
