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
from games.inbox import blocks
from games.matches import registry
from games.matches.models import BotLevel, Match, Seat, Unrated
from games.matches.play import changes, waiting, writer
from games.matches.signals import match_started, refresh_lobby
from games.matches.state import State, dump
from games.realtime.process import this_process
from games.rules.refusals import Refused
from games.rules.seats import PerSeat, other
from games.rules.time_controls import CLOCKS_BY_DAYS, LIVE, PRACTICE, TimeControl, between_people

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
    """Seat `one` and `two` in that order. Refused if either has no room for such a match.

    `minutes` also chooses between a live match and one by days, which is private and unrated.
    With `was_rating_wanted`, a match that isn't rated records why not.
    """
    if one.pk == two.pk:
        raise ValueError("A match takes two players.")
    control = LIVE if minutes is None else between_people(minutes)
    match = _unsaved_match(game, control, minutes, first)
    match.private, match.watchable = private or not control.may_be_public, watchable
    has_guest = one.is_guest or two.is_guest
    match.rated = rated and not (match.private or has_guest)
    if was_rating_wanted and not match.rated:
        match.unrated_because = Unrated.GUEST if has_guest else Unrated.NOT_AGREED
    with transaction.atomic():
        lock_players(one.pk, two.pk)
        for player in (one, two):
            if control.is_by_days and not has_room(player, control):
                raise Refused("no_room_by_days", name=str(player), most=control.most_at_once)
        save_new(match, opening_state(match, control), {0: one, 1: two})
    return match


def has_room(player: Player, control: TimeControl) -> bool:
    """Whether the player can start another match with this time control.

    A guest who logs in keeps every match, so a player can have more than the limit.
    """
    seats = Seat.objects.filter(player=player)
    if control.is_by_days:
        taken = seats.filter(ended_at=None, match__minutes__in=CLOCKS_BY_DAYS)
    else:
        taken = seats.filter(engaged=True)
    return control.most_at_once is None or taken.count() < control.most_at_once


def require_room(player: Player, control: TimeControl) -> None:
    """Refuse the player who is asking for a match, if they have no room for it."""
    if has_room(player, control):
        return
    if control.is_by_days:
        raise Refused("you_have_no_room_by_days", most=control.most_at_once)
    raise Refused("you_are_playing")


def require_welcome(sender: Player, recipient: Player) -> None:
    """Refuse a challenge or a rematch if its recipient has blocked its sender."""
    if blocks.is_blocked(sender.pk, by=recipient.pk):
        raise Refused("not_welcome", name=str(recipient))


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
        days=match.days,
        running_since=now if control.starts_at_once else None,
        open_scores=match.open_scores,
        hints=match.hints,
    )


def save_new(match: Match, state: State, players: dict[int, Player]) -> None:
    """Save a match and its seats, in a transaction that has locked `players`, given by seat."""
    match.state, match.version, match.deadline = dump(state), state.version, state.deadline
    match.save(force_insert=True)
    engaged = state.time_control.is_exclusive
    # Seats are made in order of player id, or two pairings of the same people could deadlock.
    for number, player in sorted(players.items(), key=lambda seat: seat[1].pk):
        try:
            Seat.objects.create(match=match, number=number, player=player, engaged=engaged)
        except IntegrityError:  # The constraint that allows a player one engaged seat.
            raise Refused("already_playing", name=str(player)) from None
    if state.bot:
        Seat.objects.create(match=match, number=state.bot_seat, bot=state.bot)
    if state.days:
        waiting.update(None, state)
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
    if match.seats.filter(has_alias=True).exists():
        raise Refused("no_rematch_in_a_league")
    people = [seat.player for seat in match.seats.filter(bot="").select_related("player")]
    players = [player for player in people if player and may_play(player)]
    if len(players) < len(people):
        raise Refused("cannot_play_here")
    is_wanted = changes.opponent_wants_rematch(state, seat)
    if not (is_wanted or may_offer):
        return state
    if not state.bot:
        require_welcome(players[seat], players[other(seat)])
    if state.days:
        require_room(players[seat], state.time_control)
    if not is_wanted:
        return _offer_rematch(state, now, seat, players)
    terms: dict[str, Any] = {"game": match.game, "minutes": match.minutes}
    if state.bot:
        try:
            PRACTICE_LIMIT.spend(players[0].pk)
        except LimitReached as error:
            raise Refused("too_many_practice_matches", minutes=_minutes_to_wait(error)) from None
        terms |= {"open_scores": match.open_scores, "hints": match.hints}
        first = 0 if match.first == state.bot_seat else 1
        rematch = start_practice(players[0], state.bot, first=first, **terms)
    else:
        terms |= {"private": match.private, "watchable": match.watchable}
        terms["rated"] = match.rated_by_agreement
        terms["was_rating_wanted"] = bool(match.unrated_because)
        rematch = start_match(*players, first=other(match.first), **terms)
    return state._replace(rematch=rematch.id, rematch_by=None)


def _offer_rematch(state: State, now: int, seat: int, players: list[Player]) -> State:
    offered = changes.offer_rematch(state, now, seat)
    if state.days and state.rematch_by != seat:
        # It reaches a player who is away, so it counts as a challenge.
        try:
            blocks.count_challenge(players[seat].pk, players[other(seat)].pk)
        except LimitReached as error:
            raise Refused("too_many_challenges", minutes=_minutes_to_wait(error)) from None
    return offered


def _minutes_to_wait(error: LimitReached) -> int:
    return math.ceil(error.retry_after / 60)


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
