# A released migration names `models.match`, so that module must not be moved.
from games.matches.models.checkpoints import Checkpoint
from games.matches.models.match import (
    BOT_NAMES,
    BotLevel,
    Match,
    MatchQuerySet,
    Outcome,
    Seat,
    Unrated,
    is_beginner,
)

__all__ = [
    "BOT_NAMES",
    "BotLevel",
    "Checkpoint",
    "Match",
    "MatchQuerySet",
    "Outcome",
    "Seat",
    "Unrated",
    "is_beginner",
]
