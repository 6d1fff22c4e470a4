"""How a match comes to be: between two people, against a bot, or as a rematch."""

import math
import secrets
from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.translation import gettext, gettext_lazy

from accounts.guests import may_play
from accounts.limits import Limit, LimitReached
from accounts.models import Player
from games.matches import changes, history, registry, writer
from games.matches.models import BotLevel, Match, Seat
from games.matches.signals import match_started, refresh_lobby
from games.matches.state import State, dump
from games.realtime.process import this_process
from games.rules.refusals import IllegalAction
from games.rules.seats import NO_CLOCK, PerSeat, other

PRACTICE_LIMIT = Limit(
    "new matches against bots",
    count=60,
    seconds=600,
    message=gettext_lazy("Too many new matches against bots."),
)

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
    watchable: bool = False,
    rated: bool = False,
    first: int | None = None,
) -> Match:
    """Seat two people in that order, or raise AlreadyPlaying and leave nothing behind."""
    if one.pk == two.pk:
        raise ValueError("A match takes two players.")
    rated = rated and not (private or one.is_guest or two.is_guest)
    match = Match(game=game, minutes=_minutes(game, minutes), private=private, rated=rated)
    match.watchable = watchable
    _deal(match, first)
    with transaction.atomic():
        _save(match, _CHALLENGE_LAPSE_MS if private else _LOBBY_LAPSE_MS)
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
    open_scores: bool = False,
    hints: bool = False,
) -> Match:
    """The player takes seat 0. `minutes` may be NO_CLOCK."""
    if minutes != NO_CLOCK:
        minutes = _minutes(game, minutes)
    match = Match(game=game, minutes=minutes, private=True, open_scores=open_scores, hints=hints)
    _deal(match, first)
    return _seat_with_bot(match, player, 0, level)


def start_practice_from(
    source: Match, version: int, player: Player, level: str, *, seat: int | None = None
) -> Match:
    """Take over a finished match after `version` actions, by default in the seat then on turn.

    The new match copies the seed and those actions, so it replays like any other. It has open
    scores, hints and no clock. Raises ValueError, with a sentence for the player.
    """
    if not source.ended_at:
        raise ValueError(gettext("This match is still being played."))
    played = [line.split(" ", 2)[1:] for line in source.actions.splitlines()]
    if not 0 <= version < len(played) or played[version][1] == history.TOO_LONG:
        raise ValueError(gettext("Choose a moment before the end of the match."))
    actions = [action for _, action in played[:version]]
    if seat is None:
        seat = reduce(source.rules.apply, actions, source.opening).turn
    match = Match(
        game=source.game,
        seed=source.seed,
        first=source.first,
        private=True,
        minutes=NO_CLOCK,
        open_scores=True,
        hints=True,
        inherited=version,
    )
    return _seat_with_bot(match, player, seat, level, actions)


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
    terms: dict[str, Any] = {"game": match.game, "minutes": match.minutes}
    try:
        if state.bot:
            PRACTICE_LIMIT.spend(players[0].pk)
            terms |= {"open_scores": match.open_scores, "hints": match.hints}
            first = 0 if match.first == state.bot_seat else 1
            again = start_practice(players[0], state.bot, first=first, **terms)
        else:
            rated = match.rated or bool(match.unrated_because)
            terms |= {"private": match.private, "watchable": match.watchable, "rated": rated}
            again = start_match(*players, first=other(match.first), **terms)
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


def _seat_with_bot(
    match: Match, player: Player, seat: int, level: str, inherited: Sequence[str] = ()
) -> Match:
    bot = BotLevel(level).value
    with transaction.atomic():
        _save(match, _PRACTICE_LAPSE_MS, bot, other(seat), inherited)
        Seat.objects.create(match=match, number=seat, player=player)
        Seat.objects.create(match=match, number=other(seat), bot=bot)
        _announce(match)
    return match


def _deal(match: Match, first: int | None) -> None:
    match.seed = match.rules.new_seed(secrets.token_hex(16))
    match.first = secrets.randbelow(2) if first is None else first


def _save(
    match: Match, lapse_ms: int, bot: str = "", bot_seat: int = 1, inherited: Sequence[str] = ()
) -> None:
    now = this_process().clock.now()
    away_since: PerSeat[int | None] = PerSeat(now, now)
    state = State(
        match.id,
        match.game,
        match.opening,
        match.opening_clocks,
        lapses_at=now + lapse_ms,
        away_since=away_since.with_seat(bot_seat, None) if bot else away_since,
        bot=bot,
        bot_seat=bot_seat,
        has_clock=match.has_clock,
        open_scores=match.open_scores,
        hints=match.hints,
    )
    state = changes.inherit(state, inherited)
    match.actions, match.version = state.unsaved, state.version
    match.state, match.deadline = dump(state), state.deadline
    match.save(force_insert=True)


def _announce(match: Match) -> None:
    match_started.send(Match, match=match)
    refresh_lobby()
