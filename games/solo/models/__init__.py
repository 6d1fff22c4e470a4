from games.solo.models.rounds import DailyOpening, Installation, PastTerms, Round, Weekday
from games.solo.models.runs import Checkpoint, Ending, Run

__all__ = [
    "Checkpoint",
    "DailyOpening",
    "Ending",
    "Installation",
    "PastTerms",
    "Round",
    "Run",
    "Weekday",
]
