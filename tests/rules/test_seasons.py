import math
import random
from fractions import Fraction
from itertools import combinations

import pytest

from games.rules.leagues import Played, Record, in_order_of_play, records
from games.rules.seasons import points_by_score


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([], []),
        ([0], [10]),
        ([8, 4], [10, 5]),
        ([4, 4], [8, 8]),
        ([30, 20, 10], [10, 7, 3]),
        ([40, 30, 20, 10], [10, 8, 5, 3]),
    ],
)
def test_an_event_gives_up_to_ten_points_and_a_half_is_rounded_up(scores, points):
    by_score = points_by_score(scores)
    assert [by_score[score] for score in scores] == points


def test_points_follow_the_formula_for_any_field():
    chance = random.Random(1)
    for size in (*range(1, 60), 500):
        spread = chance.choice([2, 10, 1000])
        scores = [chance.randrange(spread) for _ in range(size)]
        for score, points in points_by_score(scores).items():
            beaten, tied = sum(other < score for other in scores), scores.count(score) - 1
            exact = 10 * (1 + beaten + Fraction(tied, 2)) / size
            assert points == math.floor(exact + Fraction(1, 2))
            assert 0 <= points <= 10


def test_a_win_is_worth_two_and_a_draw_one():
    table = records([Played(1, 2, 2), Played(1, 3, None), Played(2, 3, 2)])
    assert table == {1: Record(0, 1, 1), 2: Record(2, 0, 0), 3: Record(0, 1, 1)}
    assert [table[player].points for player in (1, 2, 3)] == [1, 4, 1]


def test_a_league_gives_two_points_a_match_in_any_order():
    chance = random.Random(2)
    for size in range(2, 17):
        pairs = [pair for pair in combinations(range(size), 2) if chance.random() < 0.8]
        matches = [Played(*pair, chance.choice([*pair, None])) for pair in pairs]
        table = records(matches)
        assert sum(record.points for record in table.values()) == 2 * len(matches)
        assert sum(record.played for record in table.values()) == 2 * len(matches)
        assert records(chance.sample(matches, len(matches))) == table


def test_each_player_begins_half_of_their_matches():
    starters = [in_order_of_play(*pair)[0] for pair in combinations(range(101, 117), 2)]
    assert {starters.count(player) for player in range(101, 117)} == {7, 8}
