from games.solo.models.daily import DailyOpening, PastTerms, Weekday
from games.solo.models.installation import Installation
from games.solo.models.proofs import ProofJob
from games.solo.models.rounds import Round
from games.solo.models.runs import Checkpoint, Ending, Receipt, Run
from games.solo.models.solutions import DailySolution

__all__ = [
    "Checkpoint",
    "DailyOpening",
    "DailySolution",
    "Ending",
    "Installation",
    "PastTerms",
    "ProofJob",
    "Receipt",
    "Round",
    "Run",
    "Weekday",
]
