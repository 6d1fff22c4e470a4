from games.solo.models.rounds import DailyOpening, Installation, PastTerms, Round, Weekday
from games.solo.models.runs import Checkpoint, Ending, Run
from games.solo.modes import Mode, Slot

__all__ = [
    "Checkpoint",
    "DailyOpening",
    "Ending",
    "Installation",
    "Mode",
    "PastTerms",
    "Round",
    "Run",
    "Slot",
    "Weekday",
]
