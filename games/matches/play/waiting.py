"""What a match by days has waiting for its players: a turn, an offer of a rematch, or its result.

The writer marks each seat that is awaited. So finding a player's items reads one small index, and
no match's state.
"""

from collections.abc import Collection, Iterator
from datetime import timedelta

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.inbox import notices, waiting
from games.inbox.waiting import Item, Kind
from games.matches import registry
from games.matches.models import Match, Outcome, Seat
from games.matches.state import State
from games.matches.table import words
from games.realtime.process import this_process
from games.rules.seats import SEATS
from games.rules.time_controls import BY_DAYS

_AWAITED_PLAYERS = "SELECT player_id FROM matches_seat WHERE awaited AND player_id IN ({ids})"

_RESULTS = {
    Outcome.WON: _("You won against %(name)s"),
    Outcome.LOST: _("You lost against %(name)s"),
    Outcome.DREW: _("You drew against %(name)s"),
    Outcome.CALLED_OFF: _("Your match against %(name)s was called off"),
}


def has_changed(before: State, after: State) -> bool:
    return any(before.waiting_for(seat) != after.waiting_for(seat) for seat in SEATS)


def update(before: State | None, after: State) -> None:
    """Mark the seats and tell their players, in the transaction that saves or creates `after`."""
    url = Match(id=after.id, game=after.game).get_absolute_url()
    for seat in Seat.objects.filter(match=after.id, player__isnull=False):
        old = before.waiting_for(seat.number) if before else None
        new = after.waiting_for(seat.number)
        if old == new:
            continue
        assert seat.player_id
        Seat.objects.filter(pk=seat.pk).update(awaited=new is not None)
        # An unseen result is listed again when an offer of a rematch ends, but it isn't news.
        if new and old != "rematch":
            notices.send([seat.player_id], url)
        else:
            waiting.changed(seat.player_id)


def time_left(match: Match, now: int) -> timedelta:
    """What is left of the turn in an unfinished match by days."""
    assert match.deadline is not None
    return timedelta(milliseconds=max(0, match.deadline - now))


@waiting.source
def items(player_ids: Collection[int]) -> Iterator[Item]:
    player_ids = waiting.players_in(_AWAITED_PLAYERS, player_ids)
    if not player_ids:
        return
    # A server that has just started may push a notice before its first heartbeat. The clock for
    # display would then charge the player for every outage that the site has had.
    now = this_process().clock.now()
    for seat, opponent in Seat.objects.filter(player__in=player_ids, awaited=True).both_sides():
        if seat.awaited and seat.player_id in player_ids:
            yield _item(seat, opponent, now)


def _item(seat: Seat, opponent: Seat, now: int) -> Item:
    assert seat.player_id
    match, name = seat.match, {"name": str(opponent)}
    game = registry.get(match.game).name
    left = warn_at = None
    if seat.rematch_offered:
        kind, title = Kind.CHALLENGE, gettext("%(name)s offers a rematch") % name
        detail = f"{game} · {words.days_a_turn(match.days)}"
    elif seat.ended_at:
        kind, title = Kind.RESULT, _RESULTS[Outcome(seat.outcome)] % name
        detail = str(game)
    else:
        kind, title = Kind.TURN, gettext("Your turn against %(name)s") % name
        detail = str(game)
        left = time_left(match, now)
        warn_at = timedelta(milliseconds=BY_DAYS[match.days].warning_ms or 0)
    return Item(
        seat.player_id,
        kind,
        match.get_absolute_url(),
        title,
        detail,
        sender_id=opponent.player_id,
        sender_name=str(opponent) if opponent.has_alias else "",
        time_left=left,
        warn_at=warn_at,
    )
