from games.matches.models.match import BotLevel, Match, Outcome, Seat
from games.matches.models.presence import Connection, Heartbeat, Server

__all__ = [
    "BotLevel",
    "Connection",
    "Heartbeat",
    "Match",
    "Outcome",
    "Seat",
    "Server",
]
