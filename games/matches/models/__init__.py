from games.matches.models.match import BotLevel, Ending, Match, Outcome, Seat
from games.matches.models.presence import Connection, Heartbeat, Server

__all__ = [
    "BotLevel",
    "Connection",
    "Ending",
    "Heartbeat",
    "Match",
    "Outcome",
    "Seat",
    "Server",
]
