from games.solo.models.daily import DailyOpening, PastTerms, Weekday
from games.solo.models.installation import Installation
from games.solo.models.player_rounds import Draft, PlayerRound
from games.solo.models.proofs import ProofJob
from games.solo.models.proposals import Proposal
from games.solo.models.rounds import Round
from games.solo.models.runs import Checkpoint, Ending, Receipt, Run
from games.solo.models.solutions import DailySolution

__all__ = [
    "Checkpoint",
    "DailyOpening",
    "DailySolution",
    "Draft",
    "Ending",
    "Installation",
    "PastTerms",
    "PlayerRound",
    "ProofJob",
    "Proposal",
    "Receipt",
    "Round",
    "Run",
    "Weekday",
]
