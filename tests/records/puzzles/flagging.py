"""Reviews with chosen moves flagged, made without a search."""

from games.coach.reasons import Explanation, Mistake
from games.coach.review import Moment
from games.coach.review.moments import Survival
from games.records.models import Puzzle, Review
from games.records.models.reviews import dump_moments
from games.rules.board import legal_slides
from games.rules.runs import from_letters
from tests.records.replayed import boards_of

REASON = Explanation(Mistake.LEFT_CORNER, {"tile": 64})


def flagged(run, *numbers):
    """The puzzles of these moves, in the order of play. A later move costs more."""
    moments = [_moment(run, number) for number in numbers]
    findings = dump_moments(moments)
    Review.objects.update_or_create(run=run, defaults={"status": "done", "findings": findings})
    Puzzle.collect(run, moments)
    return list(Puzzle.objects.filter(run=run).order_by("moves_made"))


def with_three_moves(run):
    """The number of a move at which one direction slid nothing."""
    return next(n for n, cells in enumerate(boards_of(run)) if n and len(legal_slides(cells)) == 3)


def _moment(run, number):
    cells, [played] = boards_of(run)[number], from_letters(run.moves[number])
    better = next(way for way in legal_slides(cells) if way != played)
    return Moment(number, cells, played, better, number / 1000, REASON, Survival(0.5, 0.9))
