"""How a match comes to be: between two people, against a bot, or as a rematch."""

import math
import secrets
from functools import partial
from typing import Any

from django.db import IntegrityError, transaction

from accounts.guests import may_play
from accounts.limits import Limit, LimitReached
from accounts.models import Player
from games.matches import changes, registry, writer
from games.matches.models import BotLevel, Match, Seat
from games.matches.signals import match_started, refresh_lobby
from games.matches.state import BOT_SEAT, HUMAN_SEAT, State, dump
from games.realtime.process import this_process
from games.rules.refusals import IllegalAction
from games.rules.seats import PerSeat, other

PRACTICE_LIMIT = Limit("new matches against bots", count=60, seconds=600)

# How long a pairing waits for both players to open it.
_LOBBY_LAPSE_MS = 45_000
_CHALLENGE_LAPSE_MS = 5 * 60_000  # Its sender may still be in the app that they sent it from.
_PRACTICE_LAPSE_MS = 24 * 60 * 60_000


class AlreadyPlaying(Exception):
    """`player` is in a live match against a person."""

    def __init__(self, player: Player) -> None:
        super().__init__(f"{player} is already in a match.")
        self.player = player


def start_match(
    one: Player,
    two: Player,
    *,
    game: str = registry.DEFAULT,
    minutes: int | None = None,
    private: bool = False,
    rated: bool = False,
    first: int | None = None,
) -> Match:
    """Seat two people in that order, or raise AlreadyPlaying and leave nothing behind."""
    if one.pk == two.pk:
        raise ValueError("A match takes two players.")
    rated = rated and not (private or one.is_guest or two.is_guest)
    match = Match(game=game, minutes=_minutes(game, minutes), private=private, rated=rated)
    with transaction.atomic():
        _deal_and_save(match, first, _CHALLENGE_LAPSE_MS if private else _LOBBY_LAPSE_MS)
        # In one order everywhere, or two pairings of the same people could deadlock.
        for number, player in sorted(enumerate((one, two)), key=lambda seat: seat[1].pk):
            try:
                Seat.objects.create(match=match, number=number, player=player, engaged=True)
            except IntegrityError:
                raise AlreadyPlaying(player) from None
        _announce(match)
    return match


def start_practice(
    player: Player,
    level: str,
    *,
    game: str = registry.DEFAULT,
    minutes: int | None = None,
    first: int | None = None,
) -> Match:
    match = Match(game=game, minutes=_minutes(game, minutes), private=True)
    bot = BotLevel(level).value
    with transaction.atomic():
        _deal_and_save(match, first, _PRACTICE_LAPSE_MS, bot)
        Seat.objects.create(match=match, number=HUMAN_SEAT, player=player)
        Seat.objects.create(match=match, number=BOT_SEAT, bot=bot)
        _announce(match)
    return match


def ask_for_rematch(match_id: str, seat: int, *, may_offer: bool = True) -> State:
    """Start a rematch if the other side is ready for one, and otherwise offer it."""
    with transaction.atomic():
        # The lock keeps a lost race from leaving a second new match behind.
        match = Match.objects.select_for_update().get(pk=match_id)
        return writer.change(
            match_id, partial(_rematch, match=match, seat=seat, may_offer=may_offer)
        )


def _rematch(state: State, now: int, match: Match, seat: int, may_offer: bool) -> State:
    if state.rematch:
        return state
    people = [seat.player for seat in match.seats.filter(bot="").select_related("player")]
    players = [player for player in people if player and may_play(player)]
    if len(players) < len(people):
        raise IllegalAction("cannot_play_here")
    if not changes.agrees_to_rematch(state, seat):
        return changes.offer_rematch(state, now, seat) if may_offer else state
    terms: dict[str, Any] = {
        "game": match.game,
        "minutes": match.minutes,
        "first": other(match.first),
    }
    try:
        if state.bot:
            PRACTICE_LIMIT.spend(players[0].pk)
            again = start_practice(players[0], state.bot, **terms)
        else:
            rated = match.rated or bool(match.unrated_because)
            again = start_match(*players, private=match.private, rated=rated, **terms)
    except AlreadyPlaying as error:
        raise IllegalAction("already_playing", name=str(error.player)) from None
    except LimitReached as error:
        wait = math.ceil(error.retry_after / 60)
        raise IllegalAction("too_many_practice_matches", minutes=wait) from None
    return state._replace(rematch=again.id, rematch_by=None)


def _minutes(key: str, minutes: int | None) -> int:
    game = registry.get(key)
    if minutes is not None and minutes not in game.minutes:
        raise ValueError(f"A clock has one of {game.minutes} minutes, not {minutes}.")
    return minutes or game.default_minutes


def _deal_and_save(match: Match, first: int | None, lapse_ms: int, bot: str = "") -> None:
    match.seed = match.rules.new_seed(secrets.token_hex(16))
    match.first = secrets.randbelow(2) if first is None else first
    now = this_process().clock.now()
    state = State(
        match.id,
        match.game,
        match.opening,
        match.opening_clocks,
        lapses_at=now + lapse_ms,
        away_since=PerSeat(now, None if bot else now),
        bot=bot,
    )
    match.state, match.deadline = dump(state), state.deadline
    match.save(force_insert=True)


def _announce(match: Match) -> None:
    match_started.send(Match, match=match)
    refresh_lobby()
