"""What a worker process does for a bot. Plain Python, with no Django."""

from random import Random
from typing import Any

from games.bots.arena import Bot
from games.matches import history
from games.rules.for_two import Rules
from games.rules.seats import Clocks, LoggedAction


def choose_actions(
    bot: Bot, rules: Rules[Any], position: Any, clocks: Clocks, actions: str
) -> list[str]:
    """Replay a match from its opening, since a bot sees the whole history, and ask the bot."""
    entries = []
    for step in history.replay(rules, position, clocks, actions.splitlines()):
        entries.append(LoggedAction(step.seat, position.board, step.action))
        position, clocks = step.position, step.clocks
    return list(bot(rules.view(position, position.turn, clocks, entries), Random()))
