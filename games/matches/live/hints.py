"""Hints in practice: what the Hard bot would do, seeing only what the player sees."""

import logging

from accounts.security.limits import Limit, LimitReached
from games.matches import registry, state
from games.matches.live.bots import ask_bot
from games.matches.models import BotLevel, Match
from games.matches.table.base import HintStep
from games.realtime.database import DatabaseThreads
from games.rules.refusals import Refused

logger = logging.getLogger(__name__)

LIMIT = Limit("hints", count=40, seconds=60)


async def hint(
    database: DatabaseThreads, match_id: str, seat: int, player_id: int
) -> tuple[int, list[HintStep]]:
    """The version that the hint is for, and its steps. Raises Refused."""
    match = await database.call(_read_if_allowed, match_id, seat, player_id)
    try:
        plan = await ask_bot(BotLevel.HARD, match)
    except Exception:
        logger.exception("No hint could be given in %s.", match_id)
        raise Refused("hint_failed") from None
    return match.version, registry.get(match.game).table.hint_steps(plan)


def _read_if_allowed(match_id: str, seat: int, player_id: int) -> Match:
    match = Match.objects.get(pk=match_id)
    current = state.load(match.state)
    if not (current.bot and current.hints):
        raise Refused("no_hints")
    if current.is_over:
        raise Refused("match_over")
    # A hint is made from the view of the seat on turn, so it could reveal the opponent's hand.
    if current.turn != seat:
        raise Refused("not_your_turn")
    try:
        LIMIT.spend(player_id)
    except LimitReached:
        raise Refused("too_many_hints") from None
    return match
