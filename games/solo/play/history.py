"""Any stretch of a run, replayed from the nearest checkpoint."""

from games.rules.runs import Position, Step, opening, replay
from games.solo.models import Checkpoint, Run


def position_after(run: Run, moves_made: int) -> Position:
    stored = run.checkpoints.all() if run.pk else Checkpoint.objects.none()
    nearest = stored.filter(moves_made__lte=moves_made).order_by("moves_made").last()
    position = nearest.position if nearest else opening(run.terms, run.seed)
    for step in replay(run.moves[position.moves_made : moves_made], run.terms, run.seed, position):
        position = step.after
    return position


def steps_between(run: Run, start: int, stop: int) -> list[Step]:
    """The moves that lead from the position after `start` moves to that after `stop`."""
    return list(replay(run.moves[start:stop], run.terms, run.seed, position_after(run, start)))
