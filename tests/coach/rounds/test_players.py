from dataclasses import replace

import pytest

from games.coach.rounds import standards
from games.coach.rounds.deal import Deal
from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.prover import stars_for
from games.coach.rounds.simulation import Results, on_other_seeds, on_seed, play
from games.rules import runs
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.hints import merges_most
from games.rules.terms import Terms

TILE_128 = Terms(4, Goal(GoalKind.TILE, tile=128), 110, 20, 38)
EASY_GOALS = [
    Goal(GoalKind.TILE, tile=32),
    Goal(GoalKind.SCORE, count=100),
    Goal(GoalKind.TILES, tile=8, count=2),
    Goal(GoalKind.MERGES, tile=4, count=3),
    Goal(GoalKind.COMBO, count=2),
]


@pytest.mark.parametrize(
    ("goal", "corner_median", "good_median"),
    [(TILE_128.goal, 83, 66), (Goal(GoalKind.COMBO, count=20), 114, 58)],
    ids=["tile", "combo"],
)
def test_the_players_need_about_as_many_moves_as_their_names_say(goal, corner_median, good_median):
    results = on_other_seeds(Terms(4, goal, 500), {Style.CORNER: 41, Style.GOOD: 9})
    assert results[Style.CORNER].moves_for(0.5) == pytest.approx(corner_median, 0.1)
    assert results[Style.GOOD].moves_for(0.5) == pytest.approx(good_median, 0.1)


@pytest.mark.parametrize("goal", EASY_GOALS, ids=lambda goal: goal.kind)
@pytest.mark.parametrize("side", [4, 5])
def test_a_simulated_clear_is_a_clear_by_the_rules(side, goal):
    terms = Terms(side, goal, 99, 1, 2, first_tiles=(NewTile(0, 4), NewTile(0, 2)))
    for style in Style:
        assert stars_for(play(style, 3, Deal(terms, "seed")), terms, "seed") == 3, style


def test_the_mindless_players_press_what_their_names_say():
    terms = Terms(5, Goal(GoalKind.SCORE, count=400), 200)
    deal = Deal(terms, "seed")
    circles = {play(Style.CIRCLE, form, deal)[20:28] for form in range(8)}
    assert all(circle in "urdl" * 3 or circle in "uldr" * 3 for circle in circles)
    assert len(circles) > 4

    corners = [play(Style.CORNER, form, deal) for form in range(8)]
    favourites = {frozenset(sorted("urdl", key=moves.count)[2:]) for moves in corners}
    assert favourites == set(map(frozenset, ["ur", "rd", "dl", "lu"]))

    steps = list(runs.replay(play(Style.HINT, 0, deal), terms, "seed"))
    assert steps
    assert all(step.direction == merges_most(step.before.cells) for step in steps)
    assert play(Style.CIRCLE_WITH_SLIPS, 0, deal) != play(Style.CIRCLE, 0, deal)


def test_the_standard_names_the_styles_that_win_blind():
    games = dict.fromkeys(MINDLESS, 16)
    assert Style.CIRCLE in standards.DAILY.beaten_by(on_seed(TILE_128, "seed", games), TILE_128)
    tight = replace(TILE_128, limit=55)
    assert standards.DAILY.beaten_by(on_seed(tight, "seed", games), tight) == []


def test_rare_three_stars_beat_the_standard_too():
    results = dict.fromkeys(MINDLESS, Results(20, [100])) | {Style.RANDOM: Results(20, [70])}
    assert standards.DAILY.beaten_by(results, TILE_128) == [Style.RANDOM]


def test_games_that_never_met_the_goal_count_against_the_share():
    results = Results(5, [70, 80, 100, 120])
    assert [results.share_with(stars, TILE_128) for stars in (1, 2, 3)] == [0.6, 0.4, 0.2]
    assert [results.moves_for(share) for share in (0.2, 0.8, 0.9)] == [70, 120, None]


def test_later_tiers_get_tighter_limits_and_the_same_three_star_pace():
    good = Results(100, range(1, 101))
    marks = [standards.suggest_marks(TILE_128, standards.for_tier(n), good) for n in range(1, 10)]
    assert [terms.limit for terms in marks] == [200, 90, 85, 79, 73, 67, 61, 55, 55]
    assert {terms.limit - terms.three_stars for terms in marks[1:]} == {25}
    assert all(0 < terms.two_stars < terms.three_stars for terms in marks)


def test_no_marks_are_suggested_for_a_goal_that_is_seldom_met():
    assert standards.suggest_marks(TILE_128, standards.DAILY, Results(5, [70])) is None
