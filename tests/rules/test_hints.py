import pytest

from games.rules import hint, slide
from games.rules.board import legal_slides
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
    assert hint(board(cells)) == expected


def test_a_hint_is_a_move_and_no_move_scores_more():
    for cells in random_boards(300):
        if slides := legal_slides(cells):
            hinted = slide(cells, hint(cells))
            assert hinted.moved
            assert hinted.points == max(result.points for result in slides.values())
