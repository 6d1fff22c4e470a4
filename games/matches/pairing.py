"""How a match comes to be: between two people, against a bot, or as a rematch."""

import math
import secrets
from functools import partial

from django.db import IntegrityError, transaction

from accounts.guests import may_play
from accounts.limits import Limit, LimitReached
from accounts.models import Player
from games.matches import changes, clock, writer
from games.matches.live import hub
from games.matches.models import BotLevel, Match, Seat
from games.matches.signals import match_started
from games.matches.state import BOT_SEAT, State, dump
from games.rules.ex import IllegalAction

MINUTES = (5, 10, 15, 30)
DEFAULT_MINUTES = 10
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
    other: Player,
    *,
    minutes: int = DEFAULT_MINUTES,
    private: bool = False,
    rated: bool = False,
    first: int | None = None,
) -> Match:
    """Seat two people in that order, or raise AlreadyPlaying and leave nothing behind."""
    if one.pk == other.pk:
        raise ValueError("A match takes two players.")
    rated = rated and not (private or one.is_guest or other.is_guest)
    match = Match(minutes=minutes, private=private, rated=rated)
    with transaction.atomic():
        _deal(match, first, _CHALLENGE_LAPSE_MS if private else _LOBBY_LAPSE_MS)
        # In one order everywhere, or two pairings of the same people could deadlock.
        for number, player in sorted(enumerate((one, other)), key=lambda seat: seat[1].pk):
            try:
                Seat.objects.create(match=match, number=number, player=player, engaged=True)
            except IntegrityError:
                raise AlreadyPlaying(player) from None
        _announce(match)
    return match


def start_practice(
    player: Player, level: str, *, minutes: int = DEFAULT_MINUTES, first: int | None = None
) -> Match:
    match, bot = Match(minutes=minutes, private=True), BotLevel(level).value
    with transaction.atomic():
        _deal(match, first, _PRACTICE_LAPSE_MS, bot)
        Seat.objects.create(match=match, number=1 - BOT_SEAT, player=player)
        Seat.objects.create(match=match, number=BOT_SEAT, bot=bot)
        _announce(match)
    return match


def ask_for_rematch(match_id: str, seat: int) -> State:
    """Offer a rematch, or start it if the other side is ready."""
    with transaction.atomic():
        # The lock keeps a lost race from leaving a second new match behind.
        match = Match.objects.select_for_update().get(pk=match_id)
        return writer.change(match_id, partial(_rematch, match=match, seat=seat))


def _rematch(state: State, now: int, match: Match, seat: int) -> State:
    if state.rematch:
        return state
    people = [seat.player for seat in match.seats.filter(bot="").select_related("player")]
    players = [player for player in people if player and may_play(player)]
    if len(players) < len(people):
        raise IllegalAction("cannot_play_here")
    if not changes.agrees_to_rematch(state, seat):
        return changes.offer_rematch(state, now, seat)
    minutes, first = match.minutes, 1 - match.first
    try:
        if state.bot:
            PRACTICE_LIMIT.spend(players[0].pk)
            again = start_practice(players[0], state.bot, minutes=minutes, first=first)
        else:
            again = start_match(
                *players, minutes=minutes, private=match.private, rated=match.rated, first=first
            )
    except AlreadyPlaying as error:
        raise IllegalAction("already_playing", name=str(error.player)) from None
    except LimitReached as error:
        wait = math.ceil(error.retry_after / 60)
        raise IllegalAction("too_many_practice_matches", minutes=wait) from None
    return state._replace(rematch=again.id, rematch_by=None)


def _deal(match: Match, first: int | None, lapse_ms: int, bot: str = "") -> None:
    if match.minutes not in MINUTES:
        raise ValueError(f"A clock has one of {MINUTES} minutes, not {match.minutes}.")
    match.seed = secrets.token_hex(16)
    match.first = secrets.randbelow(2) if first is None else first
    now = clock.now()
    state = State(match.id, match.opening, now + lapse_ms, (now, None if bot else now), bot)
    match.state, match.deadline = dump(state), state.deadline
    match.save(force_insert=True)


def _announce(match: Match) -> None:
    match_started.send(Match, match=match)
    hub.tell(hub.LOBBY)
