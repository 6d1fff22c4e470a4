import pytest

from games.bots.solo.marks import suggest_marks
from games.bots.solo.players import Results, casual, good, simulate
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

TILE_128 = Terms(4, Goal(GoalKind.TILE, tile=128), 110, 20, 38)
CASUAL = Results(100, range(70, 120))
GOOD = Results(10, range(63, 73))


@pytest.mark.parametrize(
    ("goal", "casual_median", "good_median"),
    [(TILE_128.goal, 83, 66), (Goal(GoalKind.COMBO, count=20), 114, 58)],
    ids=str,
)
def test_the_players_need_about_as_many_moves_as_their_names_say(goal, casual_median, good_median):
    terms = Terms(4, goal, 100)
    assert simulate(casual(4, goal), terms, 21).percentile(50) == pytest.approx(casual_median, 0.1)
    assert simulate(good(4, goal), terms, 9).percentile(50) == pytest.approx(good_median, 0.1)


def test_games_that_never_met_the_goal_count_against_the_share():
    results = Results(5, [70, 80, 100, 120])
    assert [results.share_with(stars, TILE_128) for stars in (1, 2, 3)] == [0.6, 0.4, 0.2]
    assert Results(5, []).percentile(50) is None


def test_later_tiers_get_tighter_limits_and_the_same_three_star_pace():
    suggested = [suggest_marks(TILE_128, tier, CASUAL, GOOD) for tier in range(2, 10)]
    assert [terms.limit for terms in suggested] == [115, 105, 105, 100, 95, 95, 90, 90]
    assert {terms.limit - terms.three_stars for terms in suggested} == {70}
    assert all(0 < terms.two_stars < terms.three_stars for terms in suggested)


def test_no_marks_are_suggested_for_a_goal_that_nobody_met():
    assert suggest_marks(TILE_128, 2, Results(5, []), GOOD) is None
