"""A bot's thought, in a worker process: plain Python, with no Django."""

from random import Random

from games.bots.ex import Bot
from games.matches import history
from games.matches.state import BOT_SEAT
from games.rules.ex.position import Position
from games.rules.ex.views import Entry, bot_view_of


def think(bot: Bot, opening: Position, actions: str) -> list[str]:
    """The bot's next actions. The replay that gives it its memory is too slow for the server."""
    position, entries = opening, []
    for step in history.replay(opening, actions):
        entries.append(Entry(step.seat, position.board, step.action))
        position = step.position
    return list(bot(bot_view_of(position, BOT_SEAT, entries), Random()))
