from random import Random

import numpy as np
import pytest

from games.coach import values
from games.coach.advice import Figure, weigh
from games.coach.engine import network, playouts, positions, search
from games.coach.engine.bitboards import DIRECTIONS, from_ranks, ranks_of
from games.coach.lines import pack
from games.rules import runs
from games.rules.board import legal_slides, with_tile
from games.rules.terms import Terms

# Left loses about half of the games within 40 moves, and Up fewer than one in ten.
CROWDED = (8192, 2048, 1024, 512, 512, 256, 128, 32, 64, 32, 16, 4, 0, 2, 2, 4)
LOCKED = (2, 4, 2, 4, 4, 2, 4, 2) * 2


def plain_expectimax(cells, depth):
    found = {}
    for way, slid in legal_slides(cells).items():
        if depth == 1:
            rest = network.trained().values(from_ranks(list(pack(slid.cells)))).item()
        else:
            empty = [cell for cell, value in enumerate(slid.cells) if not value]
            rest = sum(
                chance * max(plain_expectimax(after, depth - 1).values(), default=0)
                for cell in empty
                for value, chance in ((2, 0.9), (4, 0.1))
                for after in [with_tile(slid.cells, cell, value)]
            ) / len(empty)
        found[way] = slid.points + rest
    return found


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_the_batched_search_gives_what_a_plain_one_does(depth):
    found = search.move_values(from_ranks(list(pack(CROWDED))), depth)[:, 0]
    assert dict(zip(DIRECTIONS, found, strict=True)) == pytest.approx(
        plain_expectimax(CROWDED, depth)
    )


def test_a_crowded_board_is_searched_deeper_than_an_open_one(monkeypatch):
    levels, real = [], search.move_values
    monkeypatch.setattr(search, "move_values", lambda *given: levels.append(1) or real(*given))
    values((2, 8, 32, 0, 0, 4, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0))
    when_open = len(levels)
    values(CROWDED)
    assert len(levels) - when_open > when_open


def test_it_sees_the_move_that_loses_a_strong_game():
    found, survival = values(CROWDED), positions.survival(CROWDED, games=100)
    assert found["left"] < 0.8 * found["up"]
    assert survival["left"] < 0.7 < 0.8 < survival["up"]


def test_any_board_gets_a_value_for_each_legal_move_that_includes_its_merges():
    rng = Random(2)
    for _ in range(60):
        sizes = [0, *(2**rank for rank in rng.sample(range(1, 21), rng.randint(1, 18)))]
        cells = tuple(rng.choices(sizes, k=16))
        found, slides = values(cells), legal_slides(cells)
        assert found.keys() == slides.keys()
        assert all(type(found[way]) is float and found[way] >= slides[way].points for way in slides)


@pytest.mark.parametrize(
    "cells", [LOCKED, (0,) * 16, tuple(2**rank for rank in range(1, 17))], ids=str
)
def test_a_board_without_a_move_has_no_values(cells):
    assert values(cells) == positions.survival(cells) == {}


def test_the_largest_game_is_finished_by_merging_down_its_chain():
    chain = (131072, 65536, 32768, 16384, 1024, 2048, 4096, 8192, 512, 256, 128, 64, 8, 8, 16, 32)
    assert weigh(chain).best == "right"


def test_a_turned_board_gets_the_same_values():
    mirror_image = tuple(np.array(CROWDED).reshape(4, 4).T.ravel().tolist())
    turned = {"left": "up", "up": "left", "right": "down", "down": "right"}
    assert {turned[way]: value for way, value in values(mirror_image).items()} == pytest.approx(
        values(CROWDED)
    )


@pytest.mark.parametrize(
    ("cells", "cause"), [([2] * 9, "not 9"), ([3] + [0] * 15, "3 is"), ([-2] + [0] * 15, "-2 is")]
)
def test_a_wrong_board_is_refused_with_the_cause(cells, cause):
    with pytest.raises(ValueError, match=cause):
        values(cells)


def test_a_move_that_any_tile_locks_has_only_its_points_and_no_chance():
    cells = (8, 16, 8, 16, 16, 8, 16, 8, 64, 128, 64, 128, 32, 256, 512, 0)
    assert values(cells)["right"] == 0
    assert positions.survival(cells, games=10)["right"] == 0


def test_other_sizes_get_the_heuristics_rating():
    opinion = weigh((2, 2, 0, 0, 0, 0, 0, 0, 0))
    assert (opinion.figure, set(opinion.values)) == (Figure.RATING, {"down", "left", "right"})


def test_play_outs_deal_tiles_as_the_rules_do():
    slid = from_ranks([3] * 12 + [0, 3, 0, 0]).repeat(6000)
    boards, empty = playouts.with_new_tiles(slid, np.random.default_rng(3))
    new = ranks_of(boards ^ slid)
    assert set(empty) == {2}
    assert (new > 0).mean(axis=0) == pytest.approx([0] * 12 + [1 / 3, 0, 1 / 3, 1 / 3], abs=0.02)
    assert (new == 2).sum() / len(slid) == pytest.approx(0.1, abs=0.015)


def test_the_network_alone_builds_a_2048():
    terms, seed = Terms(4), "strength"
    position = runs.opening(terms, seed)
    while not (position.has_won or runs.outcome(position, terms)):
        best = search.move_values(from_ranks(list(pack(position.cells))), 1).argmax()
        position = runs.advance(position, DIRECTIONS[best], terms, seed).after
    assert position.has_won


def test_the_network_is_small_enough_to_ship_and_is_read_in_place():
    assert sum(file.stat().st_size for file in network.FOLDER.iterdir()) <= 32_000_000
    assert all(isinstance(part.base, np.memmap) for part in network.trained())
