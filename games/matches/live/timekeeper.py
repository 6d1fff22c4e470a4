"""In the background: enforces deadlines, sends missed changes and deletes unplayed matches."""

import asyncio

from games.matches.live.bots import BotTurns
from games.matches.live.rooms import Rooms
from games.matches.play import from_here, writer
from games.realtime import timekeeper
from games.realtime.database import poll
from games.realtime.process import this_process
from games.realtime.repeating import every


async def run() -> None:
    rooms, bot_turns = this_process().service(Rooms), this_process().service(BotTurns)
    await asyncio.gather(
        timekeeper.run("match", _overdue, writer.end_if_overdue, bot_turns.start_if_due),
        every(1, rooms.catch_up),
        every(30, _delete_unplayed),
    )


def _overdue(now: int) -> list[str]:
    return poll("SELECT id FROM matches_match WHERE deadline <= %s", now)


async def _delete_unplayed() -> None:
    await this_process().database.call(from_here.delete_unplayed)
