from random import Random

import numpy as np

from games.coach.engine.bitboards import DIRECTIONS, from_ranks, ranks_of, slides
from games.coach.engine.tuples import patterns, symmetries
from games.coach.lines import unpack
from games.rules import slide


def cells_of(boards):
    return unpack(bytes(ranks_of(boards)[0].tolist()))


def test_slides_and_points_are_those_of_the_rules():
    rng = Random(1)
    for _ in range(300):
        ranks = rng.choices([0, *rng.sample(range(1, 15), 3)], k=16)
        ranks[rng.choice([0, 15])] = 15  # In the last cell, this makes the number negative.
        board = from_ranks(ranks)
        for way, after, points in zip(DIRECTIONS, *slides(board), strict=True):
            expected = slide(cells_of(board), way)
            assert (cells_of(after), points.item()) == (expected.cells, expected.points)


def test_two_of_the_highest_rank_merge_without_spilling_into_the_next_cell():
    afters, points = slides(from_ranks([15, 15, 1, 0] + [0] * 12))
    assert cells_of(afters[1])[:4] == (32768, 2, 0, 0)
    assert points[1] == 65536


def test_the_symmetries_are_all_eight_turns_and_mirror_images():
    square = np.arange(16).reshape(4, 4)
    expected = {tuple(np.rot90(side, k).ravel()) for side in (square, square.T) for k in range(4)}
    assert {tuple(ranks_of(each)[0]) for each in symmetries(from_ranks(range(16)))} == expected


def test_a_pattern_is_its_tuples_number_and_ranks():
    found = [each.item() for each in patterns(from_ranks(range(16)))]
    assert found == [0x0543210, 0x1987654, 0x2654210, 0x3A98654]
