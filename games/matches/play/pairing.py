"""Starts matches: between two people, against a bot, or as a rematch."""

import math
import secrets
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy

from accounts.guests import lock_players, may_play
from accounts.locks import lock_player_rows
from accounts.models import Player
from accounts.security.limits import Limit, LimitReached
from games.matches import registry
from games.matches.models import BotLevel, Match, Seat, Unrated
from games.matches.play import changes, writer
from games.matches.signals import match_started, refresh_lobby
from games.matches.state import State, dump
from games.realtime.process import this_process
from games.rules.refusals import Refused
from games.rules.seats import PerSeat, other
from games.rules.time_controls import LIVE, PRACTICE, TimeControl

PRACTICE_LIMIT = Limit(
    "new matches against bots",
    count=60,
    seconds=600,
    message=gettext_lazy("Too many new matches against bots."),
)


def start_match(
    one: Player,
    two: Player,
    *,
    game: str,
    minutes: int | None = None,
    private: bool = False,
    watchable: bool = False,
    rated: bool = False,
    was_rating_wanted: bool = False,
    first: int | None = None,
) -> Match:
    """Seat `one` and `two` in that order. Refused if either is in a match against a person.

    With `was_rating_wanted`, a match that isn't rated records why not.
    """
    if one.pk == two.pk:
        raise ValueError("A match takes two players.")
    match = _unsaved_match(game, LIVE, minutes, first)
    match.private, match.watchable = private, watchable
    has_guest = one.is_guest or two.is_guest
    match.rated = rated and not (private or has_guest)
    if was_rating_wanted and not match.rated:
        match.unrated_because = Unrated.GUEST if has_guest else Unrated.NOT_AGREED
    with transaction.atomic():
        lock_players(one.pk, two.pk)
        save_new(match, opening_state(match, LIVE), {0: one, 1: two})
    return match


def start_practice(
    player: Player,
    level: str,
    *,
    game: str,
    minutes: int | None = None,
    first: int | None = None,
    open_scores: bool = False,
    hints: bool = False,
) -> Match:
    """The player takes seat 0. `minutes` may be NO_CLOCK."""
    match = _unsaved_match(game, PRACTICE, minutes, first)
    match.private, match.open_scores, match.hints = True, open_scores, hints
    with transaction.atomic():
        lock_players(player.pk)
        save_new(match, opening_state(match, PRACTICE, level), {0: player})
    return match


def opening_state(match: Match, control: TimeControl, bot: str = "", bot_seat: int = 1) -> State:
    """A new match's state, in which no person has opened it yet. `bot` is a level, if any."""
    now = this_process().clock.now()
    away_since: PerSeat[int | None] = PerSeat(now, now)
    return State(
        match.id,
        match.game,
        match.opening,
        match.opening_clocks,
        lapses_at=control.start_due(now, match.private),
        away_since=away_since.with_seat(bot_seat, None) if bot else away_since,
        bot=bot and BotLevel(bot).value,
        bot_seat=bot_seat,
        has_clock=match.has_clock,
        open_scores=match.open_scores,
        hints=match.hints,
    )


def save_new(match: Match, state: State, players: dict[int, Player]) -> None:
    """Save a match and its seats, in a transaction that has locked `players`, given by seat."""
    match.state, match.version, match.deadline = dump(state), state.version, state.deadline
    match.save(force_insert=True)
    # Seats are made in order of player id, or two pairings of the same people could deadlock.
    for number, player in sorted(players.items(), key=lambda seat: seat[1].pk):
        try:
            Seat.objects.create(match=match, number=number, player=player, engaged=not state.bot)
        except IntegrityError:  # The constraint that allows a player one engaged seat.
            raise Refused("already_playing", name=str(player)) from None
    if state.bot:
        Seat.objects.create(match=match, number=state.bot_seat, bot=state.bot)
    match_started.send(Match, match=match)
    refresh_lobby()


@transaction.atomic
def ask_for_rematch(match_id: str, seat: int, *, may_offer: bool = True) -> State:
    """Start a rematch if the opponent wants one too, and otherwise offer it."""
    people = Seat.objects.filter(match=match_id, player__isnull=False)
    lock_player_rows(*people.values_list("player", flat=True))
    # Without the lock, two requests at once could each create a rematch.
    match = Match.objects.select_for_update(no_key=True).defer("actions").get(pk=match_id)
    return writer.change(match_id, _rematch, match, seat, may_offer)


def _rematch(state: State, now: int, match: Match, seat: int, may_offer: bool) -> State:
    if state.rematch:
        return state
    people = [seat.player for seat in match.seats.filter(bot="").select_related("player")]
    players = [player for player in people if player and may_play(player)]
    if len(players) < len(people):
        raise Refused("cannot_play_here")
    if not changes.opponent_wants_rematch(state, seat):
        return changes.offer_rematch(state, now, seat) if may_offer else state
    terms: dict[str, Any] = {"game": match.game, "minutes": match.minutes}
    if state.bot:
        try:
            PRACTICE_LIMIT.spend(players[0].pk)
        except LimitReached as error:
            wait = math.ceil(error.retry_after / 60)
            raise Refused("too_many_practice_matches", minutes=wait) from None
        terms |= {"open_scores": match.open_scores, "hints": match.hints}
        first = 0 if match.first == state.bot_seat else 1
        rematch = start_practice(players[0], state.bot, first=first, **terms)
    else:
        terms |= {"private": match.private, "watchable": match.watchable}
        terms["rated"] = match.rated_by_agreement
        terms["was_rating_wanted"] = bool(match.unrated_because)
        rematch = start_match(*players, first=other(match.first), **terms)
    return state._replace(rematch=rematch.id, rematch_by=None)


def _unsaved_match(key: str, control: TimeControl, minutes: int | None, first: int | None) -> Match:
    """An unsaved match with a new seed. Without `first`, chance decides who starts."""
    game = registry.get(key)
    if minutes is None:
        minutes = game.default_minutes
    elif minutes not in control.choices(game.minutes):
        raise ValueError(f"A clock has one of {game.minutes} minutes, not {minutes}.")
    return Match(
        game=key,
        minutes=minutes,
        seed=game.rules.new_seed(secrets.token_hex(16)),
        first=secrets.randbelow(2) if first is None else first,
    )
