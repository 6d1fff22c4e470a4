import pytest
from django.core.exceptions import ValidationError

from games.solo.notation import read_any_board, read_board, read_tiles, write_board, write_tiles
from tests.rules.boards import board, random_boards

BOARD = board(". 2 . . / . . . . / 4 . . 8 / 1024 . 16 .")


@pytest.mark.parametrize(
    "text",
    [
        "0 2 0 0 0 0 0 0 4 0 0 8 1024 0 16 0",
        "0,2,0,0,0,0,0,0,4,0,0,8,1024,0,16,0,",
        "\r\n  . 2 . .\r\n. . . .\r\n\r\n4 . . 8\r\n1024 . 16 .  \r\n",
        "-;2;-;-\r-;-;-;-\r4;-;-;8\r1024;-;16;-",
        "0, 2, 0, 0; 0, 0, 0, 0; 4, 0, 0, 8; 1024, 0, 16, 0",
        "0\t2\t0\t0\n0\t0\t0\t0\n4\t0\t0\t8\n1024\t0\t16\t0\n",
        "\t2\t\t\r\n\t\t\t\r\n4\t\t\t8\r\n1024\t\t16\t\r\n",
        "\t2\t\t\t\r\n\t\t\t\t\r\n4\t\t\t8\t\r\n1024\t\t16\t\t\r\n",
        ";;;;\n;;2;;\n;;;;\n;4;;;8\n;1.024;;16;\n",
        "\t2\t\t\n\t\t\t\n4\t\t\t8\n1,024\t\t16\t",
        ',2,,\n,,,\n4,,,8\n"1,024",,16,',
        "0,2,0,0,0,0,0,0,4,0,0,8,1,024,0,16,0",
        ". 2 . .\n. . . .\n4 . . 8\n1\u202f024 . 16 .",
        ",2,,\n,,,\n4,,,8\n1024,,16,",
        ",2,,,,,,,4,,,8,1024,,16,",
        "[[0, 2, 0, 0],\n [0, 0, 0, 0],\n [4, 0, 0, 8],\n [1024, 0, 16, 0]]",
        '"0","2.0","0","0"\n"0","0","0","0"\n"4","0","0","8"\n"1024","0","16","0"',
        "| . | 2 | . | . |\n| . | . | . | . |\n| 4 | . | . | 8 |\n| 1024 | . | 16 | . |",
        "|  | 2 |  |  |\n|  |  |  |  |\n| 4 |  |  | 8 |\n| 1024 |  | 16 |  |",
        "||2|||\r\n|---|---|---|---|\r\n|||||\r\n|4|||8|\r\n|1024||16||\r\n",
        "|-|2|-|-|\n|-|-|-|-|\n|4|-|-|8|\n|1024|-|16|-|",
        "|-|2|-|-|\n|-|-|-|-|\n|-|-|-|-|\n|4|-|-|8|\n|1024|-|16|-|",
        "|||||\n|:-:|:-:|:-:|:-:|\n||2|||\n|||||\n|4|||8|\n|**1,024**||16||",
        "| A | B | C | D |\n|--:|--:|--:|--:|\n|0|2|0|0|\n|0|0|0|0|\n|4|0|0|8|\n|1024|0|16|0|",
        "|1|2|3|4|\n|-|-|-|-|\n||2|||\n|||||\n|4|||8|\n|1024||16||",
        "||A|B|C|D|\n|-|-|-|-|-|\n|1||2|||\n|2|||||\n|3|4|||8|\n|4|1024||16||",
        " | 2 | | \n--- | --- | --- | ---\n | | | \n4 | | | 8\n1024 | | 16 | ",
        "+--+--+--+--+\n|  |2 |  |  |\n+--+--+--+--+\n|||||\n|4|||8|\n|1024||16||\n+--+--+--+--+",
        "┌─┬─┬─┬─┐\n│ │2│ │ │\n│ │ │ │ │\n├─┼─┼─┼─┤\n│4│ │ │8│\n│1024│ │16│ │\n└─┴─┴─┴─┘",
        "```text\n. 2 . .\n. . . .\n4 . . 8\n1024 . 16 .\n```",
        ". 2 . . | . . . . | 4 . . 8 | 1024 . 16 .",
        "\tA\tB\tC\tD\n1\t\t2\t\t\n2\t\t\t\t\n3\t4\t\t\t8\n4\t1024\t\t16\t",
        "  A B C D\n1 . 2 . .\n2 . . . .\n3 4 . . 8\n4 1024 . 16 .",
        "\ufeff–\u00a0\uff12 — −\u200b / . . . . / 4 . . 8 / 1024 . 16 .",
    ],
)
def test_a_board_is_read_as_people_type_or_paste_it(text):
    assert read_board(text, 4) == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 " * 15, "16 cells, but this has 15"),
        ("2 . . . .\n" * 5, "16 cells, but this has 25"),
        ("2 . . .\n2 . . . .\n2 . .\n2 . . .", "row 2 has 5"),
        ("\t2\t\t\t\n" * 4, "4 columns, but this has 5, counting blank"),
        ("2\t\t\t\t4\n" * 4, "4 columns, but this has 5"),
        ("2\t\t\t\n" * 3, "4 rows, but this has 3"),
        ("2,,,\n2,,,,\n,,,\n,,,", "row 2 has 5"),
        ("  2\n\n4     8\n1024 16", "left blank can’t be counted"),
        ("\t2\n\n4\t\t\t8\n1024\t\t16", "left blank can’t be counted"),
        ("|2||||\n|---|---|---|---|\n|||||\n|||||", "4 rows, but this has 3"),
        ("|2||||\n|---|---|---|---|\n" + "|4||||\n" * 4, "4 rows, but this has 5"),
        ("|2|4|\n" * 4, "4 columns, but this has 2"),
        ("|2|x|||\n" * 4, "“x” in row 1 is not a tile"),
        ("|||||\n|---|---|---|---|\n" + "|2||||\n" * 3 + "|2|||", "row 4 has 3"),
        ("262,144" + " ." * 15, "“262144” in row 1"),
        ("2 . . .\n. 6 . .", "“6” in row 2 is not a tile"),
        ("1" + " ." * 15, "“1” in row 1"),
        ("-2" + " ." * 15, "“-2” in row 1"),
        ("2.000" + " ." * 15, "“2.000” in row 1"),
        ("262144" + " ." * 15, "from 2 to 131072"),
        ("9" * 5000, "9…” in row 1"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unreadable_board_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValidationError) as refusal:
        read_board(text, 4)
    assert cause in refusal.value.message


def test_blank_text_is_no_board_and_no_tiles():
    assert read_board(" \r\n\t", 4) == read_tiles(" \r\n", 4) == ()


def test_what_is_written_reads_back():
    for cells in random_boards(30, sides=[5]):
        assert read_board(write_board(cells), 5) == cells
    tiles = read_tiles("4 at E1, 2 at A5", 5)
    assert (tiles, write_tiles(tiles, 5)) == (((4, 4), (20, 2)), "4 at E1, 2 at A5")


@pytest.mark.parametrize(
    "text", ["2 at B1, 4 at D3.", "2@b1;4@d3;", "b1\r\nD3 4\r\n", "B1=2, D3: 4", "2 B1,4  ON d 3"]
)
def test_fixed_tiles_are_read_in_several_spellings(text):
    assert read_tiles(text, 4) == ((1, 2), (11, 4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 at E1", "from A1 to D4"),
        ("2 at A0", "from A1 to D4"),
        ("B12", "from A1 to D4"),
        ("8 at A1", "a 2 or a 4"),
        ("2 at B1 4 at D3", "with commas between"),
    ],
)
def test_an_unreadable_tile_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValidationError) as refusal:
        read_tiles(text, 4)
    assert cause in refusal.value.message


@pytest.mark.parametrize("usual_side", [3, 4, 5, 6])
@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("2 . .\n\n. 4 .\n\n. . 8", (2, 0, 0, 0, 4, 0, 0, 0, 8)),
        ("  A B C D\n1 . 2 . .\n2 . . . .\n3 4 . . 8\n4 1024 . 16 .", BOARD),
        ("2," * 35 + "4", (2,) * 35 + (4,)),
        # The filled cells of these are as many as a smaller board has.
        ("2," * 9 + "," * 6, (2,) * 9 + (0,) * 7),
        (
            "2\t2\t2\t\n\t\t\t\n\t4\t4\t4\n8\t\t8\t8",
            board("2 2 2 . / . . . . / . 4 4 4 / 8 . 8 8"),
        ),
    ],
)
def test_a_boards_size_is_read_from_its_text(text, cells, usual_side):
    assert read_any_board(text, usual_side) == cells


def test_a_table_with_a_blank_margin_has_the_usual_size():
    text = ";;;;\n;;2;;\n;;;;\n;4;;;8\n;1024;;16;"
    assert read_any_board(text, 4) == BOARD
    assert len(read_any_board(text, 5)) == 25


def test_cells_left_blank_between_spaces_are_not_taken_for_a_smaller_board():
    with pytest.raises(ValidationError, match=r"4×4 board .* left blank"):
        read_any_board("2 4 8 16\n2   4\n  8   2\n4", 4)
