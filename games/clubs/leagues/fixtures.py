"""How two entrants begin their match. From then on it is an ordinary one."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.guests import may_play
from accounts.locks import lock_player_rows
from accounts.models import Player
from games.clubs.leagues.entrants import require_open
from games.clubs.locks import lock_club
from games.clubs.models import Entrant, Fixture, League, Member, Stage
from games.clubs.models.leagues import ASKING_TIME
from games.inbox import blocks, notices, waiting
from games.matches.models import Match
from games.matches.play import in_leagues
from games.matches.play.pairing import has_room, require_room
from games.rules.leagues import in_order_of_play
from games.rules.refusals import Refused
from games.rules.time_controls import between_people


@transaction.atomic
def play(league: League, member_id: int, opponent_id: int) -> Match | None:
    """A member wants to play another. Returns their match, if it has begun.

    A match by days begins at once. A live one begins when both have asked for it.
    """
    own, other = _lock_entrants(league, member_id, opponent_id)
    first, second = in_order_of_play(own.pk, other.pk)
    pair = {"league": league, "first_id": first, "second_id": second}
    fixture = Fixture.objects.filter(**pair).exclude(stage=Stage.CALLED_OFF).first()
    fixture = fixture or Fixture(**pair, stage=Stage.ASKED)
    if fixture.stage == Stage.PLAYING:
        return fixture.match
    if fixture.stage == Stage.PLAYED:
        raise Refused("already_played", name=str(other))
    require_open(league)
    _require_free(league, own, other)
    if fixture.is_asking:
        return _start(fixture, own, other) if fixture.asked_id == own.pk else None
    blocks.count_challenge(_player(own).pk, _player(other).pk)
    if league.days:
        return _start(fixture, own, other)
    fixture.asked, fixture.asked_until = other, timezone.now() + ASKING_TIME
    fixture.save()
    notices.send([_player(other).pk], league.event.get_absolute_url())
    return None


@transaction.atomic
def drop_request(league: League, member_id: int, opponent_id: int) -> None:
    """Take back a request for a live match, or decline it."""
    both = _lock_entrants(league, member_id, opponent_id)
    _delete_requests(Fixture.objects.filter(first__in=both, second__in=both))


def _lock_entrants(league: League, member_id: int, opponent_id: int) -> tuple[Entrant, Entrant]:
    ids = member_id, opponent_id
    players = lock_player_rows(*Member.objects.filter(pk__in=ids).values_list("player", flat=True))
    lock_club(league.event.club_id)
    found = league.entrants.filter(member__in=ids, member__player__in=players)
    by_member = {e.member_id: e for e in found.select_related("member__player") if e.is_present}
    if member_id not in by_member:
        raise Refused("you_are_not_in_the_league")
    if len(by_member) < 2:
        raise Refused("not_in_the_league")
    return by_member[member_id], by_member[opponent_id]


def _require_free(league: League, own: Entrant, other: Entrant) -> None:
    """Starting a match checks most of this too, but would tell the name of the other's account."""
    control = between_people(league.minutes)
    if not may_play(_player(other)):
        raise Refused("cannot_play_here")
    if blocks.is_blocked(_player(own).pk, by=_player(other).pk):
        raise Refused("not_welcome", name=str(other))
    require_room(_player(own), control)
    if not has_room(_player(other), control):
        code = "no_room_by_days" if league.days else "sender_is_playing"
        raise Refused(code, name=str(other), most=control.most_at_once)


def _start(fixture: Fixture, own: Entrant, other: Entrant) -> Match:
    league = fixture.league
    seated = (own, other) if fixture.first_id == own.pk else (other, own)
    fixture.match = match = in_leagues.start(
        [_player(entrant) for entrant in seated],
        [str(entrant) for entrant in seated],
        league.event.get_absolute_url(),
        game=league.game,
        minutes=league.minutes,
    )
    fixture.stage, fixture.asked, fixture.asked_until = Stage.PLAYING, None, None
    fixture.save()
    waiting.changed(_player(own).pk, _player(other).pk)
    if not league.days:  # Neither is waiting for anyone else any more.
        _delete_requests(Fixture.objects.of(*seated).exclude(asked__in=seated))
    return match


def _delete_requests(fixtures: QuerySet[Fixture]) -> None:
    requests = fixtures.filter(stage=Stage.ASKED)
    waiting.changed(*requests.values_list("asked__member__player", flat=True))
    requests.delete()


def _player(entrant: Entrant) -> Player:
    assert entrant.member
    assert entrant.member.player
    return entrant.member.player
