"""The review of an endless run, in which every move is judged.

The work comes in parts that pickle, so that a process pool can do it and show progress:

    parts = [
        examine(letters[start:stop], terms, seed, position_after(start))
        for start, stop in plan(len(letters))
    ]
    summary = summarise(parts, is_locked=True)
"""

from games.coach.review.judging import Judgement, judge
from games.coach.review.moments import Mark, Moment, costliest
from games.coach.review.parts import Part, examine, plan
from games.coach.review.summary import Summary, summarise

__all__ = [
    "Judgement",
    "Mark",
    "Moment",
    "Part",
    "Summary",
    "costliest",
    "examine",
    "judge",
    "plan",
    "summarise",
]
