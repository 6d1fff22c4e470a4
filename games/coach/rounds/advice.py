"""The coach's opinion of a position in a round or a daily. It never sees a coming tile."""

from games.coach.advice import Figure, Opinion
from games.coach.lines import pack
from games.coach.rounds.evaluator import evaluator_for
from games.rules import runs
from games.rules.terms import Terms

_MET = 1e9


def weigh_for_goal(position: runs.Position, terms: Terms) -> Opinion:
    """Each legal move, by how near it leads to the goal within the moves that are left."""
    assert terms.goal
    evaluator = evaluator_for(terms.side, terms.goal)
    moves = evaluator.moves(pack(position.cells), runs.progress(position, terms))
    values = {
        way: _MET if evaluator.is_met(board, count) else evaluator.estimate(board, count)
        for way, board, count in moves
    }
    return Opinion(Figure.GOAL, values)
