from itertools import product

from games.coach.rounds.players import Style
from games.coach.rounds.proposals import MOST_MOVES, Findings, proposed, without_marks
from games.coach.rounds.simulation import Results
from games.rules import validation
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

TERMS = without_marks(Terms(4, Goal(GoalKind.TILE, 64)))


def proposal(shortest, good_games):
    results = {Style.GOOD_WITH_SLIPS: Results(4, good_games)} if good_games else {}
    return proposed(TERMS, Findings("l" * shortest, results=results))


def test_proposed_marks_are_valid_and_give_the_solution_three_stars():
    good = [[], [3], [1, 1, 1, 1], [40, 44, 50, 60], [450, 480, 499, 500], [500] * 4]
    for shortest, games in product([1, 2, 30, 400, MOST_MOVES - 2], good):
        terms = proposal(shortest, games)
        assert list(validation.faults(terms)) == []
        assert validation.LOWEST_LIMIT <= terms.limit <= MOST_MOVES
        assert terms.stars(shortest) == 3


def test_the_limit_follows_the_good_player_unless_they_miss_a_trick():
    assert proposal(35, [40, 44, 50, 60]).limit == 60
    assert proposal(5, [40, 44, 50, 60]).limit == 7
