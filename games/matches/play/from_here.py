"""“Play from here”: practice that goes on from a moment of a finished match.

The new match copies the seed and the actions so far, so it replays like any other. It has open
scores, hints and no clock, and it counts towards no record. A new match between people always has
a new seed, so the tiles and cards shown here belong to no match that can still count.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.guests import lock_players
from accounts.models import Player
from games.matches import checkpoints, history
from games.matches.models import Match
from games.matches.play import pairing
from games.realtime.models import Connection
from games.rules.refusals import Refused
from games.rules.seats import Clocks, other
from games.rules.time_controls import NO_CLOCK, PRACTICE

_REUSED_FOR = timedelta(hours=1)
_KEPT_UNPLAYED_FOR = timedelta(days=1)
_DELETIONS_AT_ONCE = 10


def check_moment(source: Match, version: int) -> None:
    """Raise Refused unless play can go on after this many of the match's actions."""
    if not source.ended_at:
        raise Refused("still_being_played")
    lines = source.actions.splitlines()
    if not 0 <= version < len(lines) or lines[version].endswith(history.TOO_LONG):
        raise Refused("no_such_moment")


def start(
    source: Match, version: int, player: Player, level: str, *, seat: int | None = None
) -> Match:
    """Take over after `version` actions, by default in the seat then on turn.

    Until its player acts, asking again gives the same match, so a double tap makes only one.
    """
    check_moment(source, version)
    lines = source.actions.splitlines()[:version]
    position = checkpoints.steps_between(source, version, version)[0].position
    seat = position.turn if seat is None else seat
    turns = history.turns_finished(lines, position.turn)
    match = Match(
        game=source.game,
        seed=source.seed,
        first=source.first,
        private=True,
        minutes=NO_CLOCK,
        open_scores=True,
        hints=True,
        inherited=version,
        takeover_turn=sum(turns) + 1,
        unplayed=True,
    )
    match.actions, clocks = _without_times(match, lines)
    state = pairing.opening_state(match, PRACTICE, level, other(seat))._replace(
        position=position, clocks=clocks[version], version=version, turns=turns
    )
    # Replaying and copying take longer for a long match, so they stay outside the transaction.
    with transaction.atomic():
        lock_players(player.pk)
        for same in _unplayed_like(match, player, seat, level):
            if same.actions.startswith(match.actions):
                return same
        pairing.save_new(match, state, {seat: player})
    checkpoints.copy(source, match, clocks)
    return match


def delete_unplayed() -> None:
    """Delete a few old matches that were started from a replay and never played."""
    old = Match.objects.filter(unplayed=True, created_at__lt=timezone.now() - _KEPT_UNPLAYED_FOR)
    not_open = old.exclude(pk__in=Connection.objects.values("topic"))
    for match_id in not_open.values_list("pk", flat=True)[:_DELETIONS_AT_ONCE]:
        not_open.filter(pk=match_id).only("pk").delete()


def _without_times(match: Match, lines: list[str]) -> tuple[str, list[Clocks]]:
    """The lines with their times set to zero, and the clocks at each version.

    The clocks can still change, because a card can cut one.
    """
    rules, untimed, clocks = match.rules, [], [match.opening_clocks]
    for line in lines:
        _, seat, action = line.split(" ", 2)
        untimed.append(f"0 {seat} {action}\n")
        clocks.append(rules.clocks_after(clocks[-1], int(seat), action))
    return "".join(untimed), clocks


def _unplayed_like(match: Match, player: Player, seat: int, level: str) -> QuerySet[Match]:
    recent = Match.objects.live().filter(unplayed=True, created_at__gt=timezone.now() - _REUSED_FOR)
    same_moment = recent.filter(game=match.game, seed=match.seed, inherited=match.inherited)
    own = same_moment.filter(seats__number=seat, seats__player=player)
    return own.filter(seats__number=other(seat), seats__bot=level)
