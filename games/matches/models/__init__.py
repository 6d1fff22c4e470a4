# A released migration names `models.match`, so that module keeps its place.
from games.matches.models.match import (
    BOT_NAMES,
    BotLevel,
    Match,
    MatchQuerySet,
    Outcome,
    Seat,
    is_beginner,
)

__all__ = ["BOT_NAMES", "BotLevel", "Match", "MatchQuerySet", "Outcome", "Seat", "is_beginner"]
