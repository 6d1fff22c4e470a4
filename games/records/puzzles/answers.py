"""Whether an answer is right, and the board that is shown after it."""

from functools import partial

from games.coach.review import Mark, Moment, judge
from games.realtime.work import workers
from games.records.models import Puzzle
from games.rules.board import Cells, Direction, is_locked, slide, with_tile
from games.rules.chance import NewTile, new_tile

_MOST_ROLLS = 20


def is_right(moment: Moment, answer: Direction) -> bool:
    """Any move that a review would call good is right. Raises `workers.Busy`."""
    if answer in (moment.better, moment.played):
        return answer == moment.better
    judgement = workers.advice.wait_for(partial(judge, moment.cells, answer))
    return judgement.mark in (Mark.BEST, Mark.GOOD)


def after_better_move(puzzle: Puzzle) -> tuple[Cells, NewTile]:
    """Each try gets a fresh tile. If it can be helped, it is one that lets play go on."""
    slid = slide(puzzle.moment.cells, puzzle.moment.better).cells
    for roll in range(_MOST_ROLLS):
        tile = new_tile(slid, f"puzzle/{puzzle.pk}/{puzzle.tries}", roll)
        if not is_locked(cells := with_tile(slid, *tile)):
            break
    return cells, tile
