"""How good a move was. The coach's opinion suggests a mistake, and a second look must bear it out.

On 4×4 the second look is by play-outs, because the network's values are noisy on boards unlike
those of its own games. On other sizes it is a wider search.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.coach import advice, expectimax
from games.coach.advice import Figure, Opinion
from games.coach.lines import pack
from games.coach.reasons import LOCKS, Explanation, Mistake, explain
from games.coach.review import trials
from games.coach.review.moments import Mark, Survival
from games.coach.review.trials import Trial
from games.coach.shapes import is_at_wall, is_cornered
from games.rules.board import Cells, Direction, slide

# These are losses, as shares of what is at stake.
_CLOSE_CALL = 0.002
_SLIGHT_LOSS = 0.01
_NOTABLE_LOSS = 0.04
_LARGE_LOSS = 0.15
_GRAVE_LOSS = 0.3

_BLUNDER_GAP = 0.3
_CROWDED = 3
"""A move that leaves more empty cells than this seldom risks the game at a small loss."""
_LEAST_TILE = 128
"""Before there is such a tile, only a risk of locking is a mistake."""
_LARGE_TILE = 1024
_LEAST_POINTS = 1_000
"""Losses are measured as if so many were to come, since the last few points decide nothing."""
_LEAST_RANK = 8
"""The heuristic's losses are measured as if there were a 256. Little is at stake before that."""
_MOST_SEARCHED_AGAIN = 12


class Judgement(NamedTuple):
    cells: Cells
    played: Direction
    opinion: Opinion
    better: Direction
    """The coach's own move, which may be the one that was played."""
    loss: float
    """The share of what was at stake that the move gave away."""
    accuracy: float
    """1 for the best move and 0 for the worst. The others lie between, by their values."""
    mark: Mark
    reason: Explanation | None = None
    survival: Survival | None = None

    @property
    def is_flagged(self) -> bool:
        return self.mark.is_flagged


def judge(cells: Cells, played: Direction) -> Judgement:
    """Judge one legal move as a review does.

    In a review, the moves of a part share their play-outs, so those draw other tiles.
    """
    return judge_all([(cells, played)])[0]


def judge_all(moves: Sequence[tuple[Cells, Direction]]) -> list[Judgement]:
    """The second looks are limited. A move that gets none is at worst an inaccuracy."""
    judged = [_by_opinion(cells, played) for cells, played in moves]
    doubtful = [index for index, each in enumerate(judged) if _is_doubtful(each)]
    doubtful.sort(key=lambda index: -_urgency(judged[index]))
    if doubtful and judged[0].opinion.figure is Figure.POINTS:
        wanted = {index: Trial(*moves[index], judged[index].better) for index in doubtful}
        costly = {
            index
            for index in doubtful
            if judged[index].loss >= _GRAVE_LOSS or _is_costly(judged[index])
        }
        for index, trial in trials.hold(wanted, even_if_safe=costly).items():
            judged[index] = _after_trial(judged[index], trial)
    else:
        for index in doubtful[:_MOST_SEARCHED_AGAIN]:
            judged[index] = _after_wider_search(judged[index])
    return judged


def _by_opinion(cells: Cells, played: Direction) -> Judgement:
    opinion = advice.weigh(cells)
    values, better = opinion.values, opinion.best
    assert better, "A move was played, so the board isn't locked."
    stake = _stake(cells, opinion)
    loss = (values[better] - values[played]) / stake
    worst_loss = (values[better] - min(values.values())) / stake
    if len(values) == 1:
        mark = Mark.FORCED
    elif not loss:
        mark = Mark.BEST
    elif loss >= _NOTABLE_LOSS or loss >= max(_SLIGHT_LOSS, worst_loss / 2):
        mark = Mark.INACCURACY
    else:
        mark = Mark.GOOD
    # Losses alone would flatter a beginner, since the coach can rescue nearly any early board.
    accuracy = 1 - loss / max(worst_loss, _CLOSE_CALL)
    return Judgement(cells, played, opinion, better, loss, accuracy, mark)


def _stake(cells: Cells, opinion: Opinion) -> float:
    if opinion.figure is Figure.POINTS:
        return max(*opinion.values.values(), _LEAST_POINTS)
    return expectimax.misplacement_cost(max(*pack(cells), _LEAST_RANK))


def _is_doubtful(move: Judgement) -> bool:
    if move.opinion.figure is Figure.RATING:
        return move.loss >= _LARGE_LOSS
    if move.loss < _NOTABLE_LOSS:
        return False
    return move.loss >= _GRAVE_LOSS or _room_after(move) <= _CROWDED or _is_costly(move)


def _is_costly(move: Judgement) -> bool:
    """Whether the loss can be believed even if it comes too late for the play-outs to show.

    The network has seen few boards like a beginner's, so there the better move must at least have
    the largest tile in a corner. Leaving the corner needs less of a loss, as it is a plain fault.
    """
    played, better = (slide(move.cells, way).cells for way in (move.played, move.better))
    if not is_cornered(better):
        is_large = max(better) >= _LARGE_TILE and is_at_wall(better, max(better))
        return is_large and move.loss >= _LARGE_LOSS
    leaves_corner = is_cornered(move.cells) and not is_cornered(played)
    least_loss = _NOTABLE_LOSS if leaves_corner else _LARGE_LOSS
    return max(better) >= _LEAST_TILE and move.loss >= least_loss


def _urgency(move: Judgement) -> float:
    return move.loss / min(_room_after(move), _CROWDED + 1)


def _room_after(move: Judgement) -> int:
    return slide(move.cells, move.played).cells.count(0)


def _after_trial(move: Judgement, trial: Trial) -> Judgement:
    move = move._replace(survival=trial.survival)
    if trial.clears_move:
        return move._replace(mark=Mark.GOOD, accuracy=1)
    if trial.shows_risk or (trial.leans_to_risk and move.loss >= _GRAVE_LOSS):
        mark = Mark.BLUNDER if trial.survival.gap >= _BLUNDER_GAP else Mark.MISTAKE
        return move._replace(mark=mark, accuracy=0, reason=_reason(move))
    # What the play-outs don't last long enough to show must be plain to see on the board.
    reason = _reason(move) if trial.survival.gap >= 0 and _is_costly(move) else None
    if reason and reason.code != Mistake.OUT_OF_ORDER:
        return move._replace(mark=Mark.MISTAKE, accuracy=0, reason=reason)
    return move


def _after_wider_search(move: Judgement) -> Judgement:
    values = expectimax.Search(pack(move.cells), expectimax.THOROUGH).values()
    loss = (values[move.better] - values[move.played]) / _stake(move.cells, move.opinion)
    if loss < _LARGE_LOSS:
        return move if loss > 0 else move._replace(mark=Mark.GOOD, accuracy=1)
    reason = _reason(move)
    mark = Mark.BLUNDER if reason and reason.code in LOCKS else Mark.MISTAKE
    return move._replace(mark=mark, loss=loss, accuracy=0, reason=reason)


def _reason(move: Judgement) -> Explanation | None:
    return explain(move.cells, move.played, move.better)
