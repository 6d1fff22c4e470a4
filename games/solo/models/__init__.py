from games.solo.models.rounds import Almanac, PastTerms, Round, Weekday
from games.solo.models.runs import Checkpoint, Ending, Mode, Run, Slot

__all__ = [
    "Almanac",
    "Checkpoint",
    "Ending",
    "Mode",
    "PastTerms",
    "Round",
    "Run",
    "Slot",
    "Weekday",
]
