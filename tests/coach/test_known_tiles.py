"""A small version of the benchmark for known tiles, and the sums that its guarantee rests on."""

from dataclasses import replace
from math import log

import numpy as np
import pytest

from games.coach import known_tiles
from games.coach.evaluations import heuristic, network, room, snake
from games.coach.expectimax import line_worth
from games.coach.grids import SLIDES, Tiles, grids_of, slides
from games.coach.known_tiles import Evidence
from games.coach.lines import grid_of, pack, with_rank
from games.rules import runs
from games.rules.board import slide, with_tile
from games.rules.chance import NewTile, coming_tile
from games.rules.terms import Terms
from tests.coach import simulated
from tests.coach.simulated import at_random, guessing, honest, play, reading

CLASSIC = Terms(4)


def evidence_of(letters, seed, terms=CLASSIC):
    return known_tiles.after_moves(Evidence(), letters, terms, seed, runs.opening(terms, seed))


@pytest.mark.parametrize("side", [3, 4, 5, 6])
def test_arrays_of_boards_slide_and_get_their_tiles_as_the_rules_say(side):
    rng = np.random.default_rng(side)
    boards = rng.choice([0, 2, 2, 4, 65536], (20, side**2))
    boards[:, 0] = 0
    tiles = [coming_tile(side**2, "seed", number) for number in range(len(boards))]
    dealt = Tiles.of(tiles).dealt_on(slides(grids_of(boards)))
    for way, found in zip(SLIDES, dealt, strict=True):
        slid = [slide(cells, way).cells for cells in boards.tolist()]
        wanted = [
            with_tile(cells, *tile.on(cells)) for cells, tile in zip(slid, tiles, strict=True)
        ]
        assert (2 ** found.astype(int) & ~1).tolist() == [list(cells) for cells in wanted]


def test_decoys_fall_as_real_tiles_do():
    board, count = grids_of([(0, 2, 0, 2, 2, 2, 2, 2, 0)]), 4000
    real = Tiles.of([coming_tile(9, "seed", number) for number in range(count)])
    for tiles in real, Tiles.at_random((count,), 9, np.random.default_rng(0)):
        added = tiles.dealt_on(board) - board
        assert (added > 0).mean(axis=0)[[0, 2, 8]] == pytest.approx([1 / 3] * 3, abs=0.025)
        assert (added == 2).sum() / count == pytest.approx(0.1, abs=0.015)


def test_the_starts_share_a_weight_of_one_however_the_moves_are_split():
    at_once = known_tiles._log_ratios(Evidence(), np.zeros((1, 200_000)))[0]
    assert log(0.99) < at_once[-1] < 0
    resumed = known_tiles._log_ratios(Evidence(500, [at_once[499]]), np.zeros((1, 500)))[0]
    assert resumed == pytest.approx(at_once[500:1000])


def test_over_all_the_tiles_that_could_be_real_a_move_gains_nothing(monkeypatch):
    """This makes the ratio a martingale for honest play."""
    (letters,) = play(at_random, CLASSIC, ["seed"], 40)
    start = list(runs.replay(letters, CLASSIC, "seed"))[-1].before
    drawn = Tiles.at_random((1, 8), 16, np.random.default_rng(0))
    ratios = []
    for turns in range(8):
        tiles = Tiles(*(np.roll(part, turns, axis=1) for part in drawn))
        monkeypatch.setattr(known_tiles, "_real_and_decoy_tiles", lambda *_, tiles=tiles: tiles)
        evidence = known_tiles.after_moves(Evidence(), letters[-1], CLASSIC, "seed", start)
        ratios.append(np.exp(evidence.log_ratios))
    assert np.ptp(ratios) > 0.1
    assert np.mean(ratios, axis=0) == pytest.approx(1 / 2, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize("player", [at_random, honest(room), guessing(heuristic), honest(network)])
def test_honest_runs_come_nowhere_near_a_flag(player):
    seeds = [f"honest/{number}" for number in range(3)]
    for letters, seed in zip(play(player, CLASSIC, seeds, 150), seeds, strict=True):
        assert evidence_of(letters, seed).log_odds < log(10_000)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "side", "moves"),
    [
        (reading(network), 4, 200),
        (reading(heuristic), 5, 150),
        pytest.param(reading(snake), 4, 600, marks=pytest.mark.sweep),
        pytest.param(simulated.reading_and_searching, 4, 1000, marks=pytest.mark.sweep),
    ],
)
def test_a_player_who_reads_one_tile_is_flagged(player, side, moves):
    (letters,) = play(player, Terms(side), ["reader"], moves)
    assert evidence_of(letters, "reader", Terms(side)).is_beyond_chance


@pytest.mark.slow
def test_a_stretch_of_reading_shows_however_much_honest_play_lies_around_it():
    (letters,) = play(reading(heuristic), CLASSIC, ["reader"], 200)
    rows = len(evidence_of(letters[0], "reader").log_ratios)
    after_honest_play = Evidence(moves=20_000, log_ratios=[-500.0] * rows)
    start = runs.opening(CLASSIC, "reader")
    evidence = known_tiles.after_moves(after_honest_play, letters, CLASSIC, "reader", start)
    assert evidence.is_beyond_chance

    (other,) = play(at_random, CLASSIC, ["reader"], 20)
    faded = evidence._replace(log_ratios=after_honest_play.log_ratios)
    assert known_tiles.after_moves(faded, other, CLASSIC, "reader", start).is_beyond_chance


@pytest.mark.sweep
def test_a_player_who_plans_with_three_known_tiles_is_flagged():
    grid, position, letters = grid_of(4), runs.opening(CLASSIC, "a"), ""

    def value(slid, tiles):
        if not tiles:
            return sum(map(line_worth, grid.lines(slid)))
        cell, tile = tiles[0].on(slid)
        replies = grid.slides(with_rank(slid, cell, tile // 2))
        return max((value(reply, tiles[1:]) for _, reply in replies), default=-np.inf)

    for move in range(1000):
        known = [runs.tile_after(move + ahead, CLASSIC, "a") for ahead in range(3)]
        values = {way: value(slid, known) for way, slid in grid.slides(pack(position.cells))}
        best = max(values, key=values.get)
        position, letters = runs.advance(position, best, CLASSIC, "a").after, letters + best[0]
    assert evidence_of(letters, "a").is_beyond_chance


def test_fixed_tiles_are_no_evidence():
    terms = replace(CLASSIC, first_tiles=(NewTile(0, 2),) * 20)
    (letters,) = play(reading(heuristic), terms, ["reader"], 20)
    assert evidence_of(letters, "reader", terms) == Evidence()


@pytest.mark.parametrize(
    "opening",
    [
        (2, 4, 8, 16, 32, 64, 128, 256, 2, 4, 8, 16, 0, 0, 0, 0),  # Down is forced.
        (131072, 65536, 32768, 32768, 8, 16, 32, 64, 128, 256, 512, 8, 16, 32, 64, 0),
    ],
)
def test_forced_moves_locks_and_the_largest_tiles_give_finite_figures(opening):
    terms = replace(CLASSIC, opening=opening)
    assert np.isfinite(evidence_of("d", "seed", terms).log_ratios).all()
