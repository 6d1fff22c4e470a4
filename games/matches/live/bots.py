"""Plays the practice bots' turns, through the same writer as people.

The process that hands a bot the turn plays it. If that process stops, the match's deadline brings
any timekeeper here. Two at once do no harm, as each action names its version: one of them loses.
"""

import asyncio
import logging
import time
from contextlib import suppress

from games import workers
from games.bots.ex import BOTS
from games.matches import writer
from games.matches.live import database
from games.matches.models import Match
from games.matches.state import BOT_SEAT, State
from games.matches.thinking import think
from games.rules.ex import IllegalAction
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Position

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 20
"""For one thought, with the start of its process and its wait in the queue."""

_PAUSE_SECONDS = 0.75
_FREE_CARD_SECONDS = 0.25
_HURRY_BELOW_MS = 200_000
_FREE_PLAYS = {f"play {card.id}" for card in CARDS.values() if card.is_free}

_playing: dict[str, asyncio.Task[None]] = {}


def wake(state: State) -> None:
    if state.is_bots_turn and state.id not in _playing:
        _playing[state.id] = asyncio.create_task(_play_and_rest(state))


def pause_before(action: str, clock_ms: int) -> float:
    """Seconds for a person to follow the last action. A bot that is short of time speeds up."""
    pause = _FREE_CARD_SECONDS if action in _FREE_PLAYS else _PAUSE_SECONDS
    return pause * min(1, clock_ms / _HURRY_BELOW_MS)


async def play_turn(state: State) -> None:
    while state.is_bots_turn:
        began = time.monotonic()
        opening, actions = await database.call(_history, state.id)
        try:
            plan = await _think(state.bot, opening, actions)
        except Exception:
            logger.exception("The %s bot failed in %s, and loses its turn.", state.bot, state.id)
            plan = ["end"]
        for action in plan:
            pause = pause_before(action, state.position.players[BOT_SEAT].clock_ms)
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


async def _think(level: str, opening: Position, actions: str) -> list[str]:
    # Submitting can start a process, which would hold up the event loop.
    thought = await asyncio.to_thread(
        workers.bot_turns.submit, think, BOTS[level], opening, actions
    )
    plan = await asyncio.wait_for(asyncio.wrap_future(thought), PATIENCE_SECONDS)
    if not plan or not all(isinstance(action, str) for action in plan):
        raise ValueError(f"{plan!r} is no list of actions.")
    return plan


def _history(match_id: str) -> tuple[Position, str]:
    match = Match.objects.defer("state").get(pk=match_id)
    return match.opening, match.actions


def _act(state: State, action: str) -> State | None:
    """None if the turn is no longer this task's to play."""
    try:
        return writer.act(state.id, BOT_SEAT, action, state.version)
    except IllegalAction as refusal:
        if writer.read(state.id).version == state.version:
            logger.error(
                "The %s bot tried %r in %s, and loses its turn: %s",
                *(state.bot, action, state.id, refusal),
            )
            with suppress(IllegalAction):
                writer.act(state.id, BOT_SEAT, "end", state.version)
        return None
