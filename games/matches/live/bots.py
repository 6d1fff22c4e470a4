"""Plays the practice bots' turns, through the same writer as people.

The server that passes the turn to a bot also plays it. If that server stops, any timekeeper takes
over at the match's deadline. If two servers play the same turn, the second one's action is refused
as stale.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from games.matches import registry
from games.matches.live.bot_worker import choose_actions
from games.matches.models import Match
from games.matches.play import writer
from games.matches.state import State
from games.realtime.database import DatabaseDown
from games.realtime.process import Process
from games.realtime.work import workers
from games.rules.refusals import Refused
from games.rules.time_controls import MINUTE_MS, NO_CLOCK

logger = logging.getLogger(__name__)

TIME_LIMIT_SECONDS = 20
"""For one answer from a bot. It includes starting the worker and waiting in its queue."""

_PAUSE_SECONDS = 0.75
_ROUTINE_PAUSE_SECONDS = 0.25
_HURRY_BELOW_MS = 200_000
_TOO_LATE_CODES = ("stale", "not_started", "match_over")


class BotTurns:
    """The bots' turns that this process is playing."""

    def __init__(self, process: Process) -> None:
        self._database, self._writes = process.database, process.writes
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start_if_due(self, state: State) -> None:
        if state.is_bots_turn and state.id not in self._tasks:
            task = self._tasks[state.id] = asyncio.create_task(self.play(state))
            task.add_done_callback(lambda _: self._tasks.pop(state.id))

    async def play(self, state: State) -> None:
        with suppress(DatabaseDown, Match.DoesNotExist):  # The timekeeper starts it again.
            while state.is_bots_turn:
                began = time.monotonic()
                match = await self._database.call(_read_history, state.id)
                for action in await _plan(state, match):
                    pause = pause_before(
                        state.rules.is_routine(action), state.clocks[state.turn], match.minutes
                    )
                    await asyncio.sleep(began + pause - time.monotonic())
                    acted = await self._writes.call(_act, state, action)
                    if acted is None or not acted.is_bots_turn:
                        return
                    state, began = acted, time.monotonic()


def pause_before(is_routine: bool, clock_ms: int, minutes: int) -> float:
    """Seconds to wait, so that a person can follow each action. It shrinks as time runs low."""
    pause = _ROUTINE_PAUSE_SECONDS if is_routine else _PAUSE_SECONDS
    if minutes == NO_CLOCK:
        return pause
    return pause * min(1, clock_ms / min(_HURRY_BELOW_MS, minutes * MINUTE_MS))


async def ask_bot(level: str, match: Match) -> list[str]:
    """What a bot would do next in the seat on turn, from that seat's view. It runs in a worker."""
    bot = registry.get(match.game).bots[level]
    job = partial(
        choose_actions, bot, match.rules, match.opening, match.opening_clocks, match.actions
    )
    plan = await asyncio.wait_for(workers.bot_turns.run(job), TIME_LIMIT_SECONDS)
    if not plan or not all(isinstance(action, str) for action in plan):
        raise ValueError(f"{plan!r} is no list of actions.")
    return plan


async def _plan(state: State, match: Match) -> list[str]:
    """The bot's next actions, or the game's fallback if the bot fails."""
    try:
        return await ask_bot(state.bot, match)
    except Exception:
        logger.exception("The %s bot failed in %s, and loses its turn.", state.bot, state.id)
        return [state.rules.fallback(state.position)]


def _read_history(match_id: str) -> Match:
    return Match.objects.defer("state").get(pk=match_id)


def _act(state: State, action: str) -> State | None:
    """Take the bot's action and return the new state, or None if this task should stop."""
    try:
        return writer.act(state.id, state.bot_seat, action, state.version, known=state)
    except Refused as refusal:
        if refusal.code not in _TOO_LATE_CODES:
            logger.error(
                "The %s bot tried %r in %s, and loses its turn: %s",
                *(state.bot, action, state.id, refusal),
            )
            with suppress(Refused):
                fallback = state.rules.fallback(state.position)
                writer.act(state.id, state.bot_seat, fallback, state.version)
        return None
