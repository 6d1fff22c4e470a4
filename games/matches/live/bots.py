"""Plays the practice bots' turns, through the same writer as people.

The process that hands a bot the turn plays it. If that process stops, the match's deadline brings
any timekeeper here. Two at once do no harm, as each action names its version: one of them loses.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from games import workers
from games.matches import registry, writer
from games.matches.bot_worker import choose_actions
from games.matches.live import database
from games.matches.models import Match
from games.matches.state import BOT_SEAT, State
from games.rules.refusals import IllegalAction

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 20
"""For one thought, with the start of its process and its wait in the queue."""

_PAUSE_SECONDS = 0.75
_ROUTINE_PAUSE_SECONDS = 0.25
_HURRY_BELOW_MS = 200_000
_TURN_HAS_GONE = ("stale", "not_started", "match_over")

_playing: dict[str, asyncio.Task[None]] = {}


def wake(state: State) -> None:
    if state.is_bots_turn and state.id not in _playing:
        _playing[state.id] = asyncio.create_task(_play_and_rest(state))


def pause_before(is_routine: bool, clock_ms: int) -> float:
    """Seconds for a person to follow the last action. A bot that is short of time speeds up."""
    pause = _ROUTINE_PAUSE_SECONDS if is_routine else _PAUSE_SECONDS
    return pause * min(1, clock_ms / _HURRY_BELOW_MS)


async def play_turn(state: State) -> None:
    while state.is_bots_turn:
        began = time.monotonic()
        match = await database.call(_read_history, state.id)
        try:
            plan = await _ask_bot(state.bot, match)
        except Exception:
            logger.exception("The %s bot failed in %s, and loses its turn.", state.bot, state.id)
            plan = [state.rules.fallback(state.position)]
        for action in plan:
            pause = pause_before(state.rules.is_routine(action), state.clocks[BOT_SEAT])
            await asyncio.sleep(began + pause - time.monotonic())
            acted = await database.call(_act, state, action)
            if acted is None or not acted.is_bots_turn:
                return
            state, began = acted, time.monotonic()


async def _play_and_rest(state: State) -> None:
    try:
        with suppress(database.Unavailable, Match.DoesNotExist):  # The timekeeper wakes it again.
            await play_turn(state)
    finally:
        del _playing[state.id]


async def _ask_bot(level: str, match: Match) -> list[str]:
    bot = registry.get(match.game).bots[level]
    job = partial(
        choose_actions, bot, match.rules, match.opening, match.opening_clocks, match.actions
    )
    # Submitting can start a process, which would hold up the event loop.
    thought = await asyncio.to_thread(workers.bot_turns.submit, job)
    plan = await asyncio.wait_for(asyncio.wrap_future(thought), PATIENCE_SECONDS)
    if not plan or not all(isinstance(action, str) for action in plan):
        raise ValueError(f"{plan!r} is no list of actions.")
    return plan


def _read_history(match_id: str) -> Match:
    return Match.objects.defer("state").get(pk=match_id)


def _act(state: State, action: str) -> State | None:
    """None if the turn is no longer this task's to play."""
    try:
        return writer.act(state.id, BOT_SEAT, action, state.version)
    except IllegalAction as refusal:
        if refusal.code not in _TURN_HAS_GONE:
            logger.error(
                "The %s bot tried %r in %s, and loses its turn: %s",
                *(state.bot, action, state.id, refusal),
            )
            with suppress(IllegalAction):
                writer.act(state.id, BOT_SEAT, state.rules.fallback(state.position), state.version)
        return None
