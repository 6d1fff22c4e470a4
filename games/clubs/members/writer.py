"""Every change to a club and to who is in it. Each is harmless when it is sent twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.guests import lock_players
from accounts.locks import lock_with_games
from accounts.models import Player
from games.clubs import signals
from games.clubs.locks import lock_club, lock_seasons
from games.clubs.models import Club, Member, Status
from games.clubs.models.members import MOST_MEMBERS
from games.races import codes
from games.races.names import told_apart
from games.rules.refusals import Refused

_REPEAT_WITHIN = timedelta(minutes=1)


@transaction.atomic
def start(player: Player, name: str, host_name: str) -> Member:
    """Make a club, and return its host."""
    lock_players(player.pk)
    hosting = Member.objects.hosts().filter(player=player, club__name=name)
    if host := hosting.filter(club__created_at__gt=timezone.now() - _REPEAT_WITHIN).first():
        return host
    club = Club.objects.create(name=name, code=_unused_code())
    host = club.members.create(player=player, name=host_name, is_host=True)
    signals.club_started.send(Club, club=club)
    return host


def renew_link(club: Club, old_key: str) -> None:
    """The old link and code stop working. Nothing happens if that link is already replaced."""
    if club.key == old_key:
        same = Club.objects.filter(pk=club.pk, key=old_key)
        same.update(key=codes.new_key(), code=_unused_code())


def _unused_code() -> str:
    while Club.objects.filter(code=(code := codes.new_code())).exists():
        pass
    return code


@transaction.atomic
def delete(club: Club) -> None:
    if lock_club(club.pk):
        signals.club_deleting.send(Club, club=club)
        lock_seasons(club.pk)  # Otherwise a game that ends now could add a result meanwhile.
        club.delete()


def check_door(club: Club, member: Member | None) -> None:
    """Raise Refused unless a person may join. `member` is their row, if they have been in."""
    if member and member.status == Status.REMOVED:
        raise Refused("removed")
    if not club.is_open:
        raise Refused("closed")
    _require_room(club)


def _require_room(club: Club) -> None:
    if Member.objects.present().filter(club=club).count() >= MOST_MEMBERS:
        raise Refused("full")


@transaction.atomic
def join(key: str, player: Player, name: str) -> Member:
    """Someone who has left gets their results back. Someone who is in keeps their name."""
    lock_players(player.pk)
    club = Club.objects.select_for_update(no_key=True).filter(key=key).first()
    if club is None:
        raise Refused("unknown")
    member = club.members.filter(player=player).first()
    if member and member.is_present:
        return member
    check_door(club, member)
    member = member or Member(club=club, player=player)
    member.joined_at = timezone.now()
    _admit(member, name)
    return member


def _admit(member: Member, name: str) -> None:
    member.name, member.status = _free_name(member, name), Status.IN
    member.save()
    signals.member_joined.send(Member, member=member)


def _free_name(member: Member, name: str, *leaving: Member) -> str:
    others = Member.objects.present().filter(club=member.club_id)
    others = others.exclude(pk__in=[each.pk for each in (member, *leaving) if each.pk])
    return told_apart(name, others.values_list("name", flat=True))


@contextmanager
def _changing(*members: Member) -> Iterator[None]:
    """Lock members of one club with their games, which receivers change, and read them again."""
    with transaction.atomic():
        lock_with_games(*(member.player_id for member in members if member.player_id))
        lock_club(members[0].club_id)
        try:
            for member in members:
                member.refresh_from_db()
        except Member.DoesNotExist:
            raise Refused("gone") from None
        yield


def rename(member: Member, name: str) -> None:
    with _changing(member):
        if not member.name:
            raise Refused("gone")
        member.name = _free_name(member, name)
        member.save(update_fields=["name"])
        if member.is_present:
            signals.member_renamed.send(Member, member=member)


def leave(member: Member) -> None:
    with _changing(member):
        if member.is_present:
            take_out(member, Status.LEFT)


def remove(member: Member) -> None:
    """No result is deleted, so letting them back in restores all that they had."""
    with _changing(member):
        if member.is_present:
            take_out(member, Status.REMOVED)


def take_out(member: Member, status: Status) -> None:
    """Call it with the club locked. The club passes on from its last host, or ends if empty."""
    was_host = member.is_host
    member.status, member.is_host = status, False
    if status == Status.LEFT:
        member.name = ""
    member.save(update_fields=["status", "is_host", "name"])
    signals.member_gone.send(Member, member=member)
    if not was_host:
        return
    if heir := next_host(member):
        Member.objects.filter(pk=heir.pk).update(is_host=True)
        signals.hosts_changed.send(Club, club=member.club)
    else:
        delete(member.club)


def next_host(host: Member) -> Member | None:
    """Who has the club if this host goes: another host, or else its oldest member."""
    others = Member.objects.present().filter(club=host.club_id).exclude(pk=host.pk)
    # A suspended player can't open the club, so they come last.
    return others.order_by("-player__is_active", "-is_host", "joined_at", "pk").first()


def let_back_in(member: Member) -> None:
    with _changing(member):
        if member.status == Status.REMOVED and member.player_id:
            _require_room(member.club)
            _admit(member, member.name)


def set_host(member: Member, is_host: bool) -> None:
    with _changing(member):
        if not member.is_present:
            raise Refused("gone")
        if member.is_host == is_host:
            return
        if not is_host and Member.objects.hosts().filter(club=member.club_id).count() == 1:
            raise Refused("last_host")
        member.is_host = is_host
        member.save(update_fields=["is_host"])
        signals.hosts_changed.send(Club, club=member.club)


def hand_over(old: Member, new: Member) -> None:
    """Give a lost guest's name and club results to their new self. No game changes its player."""
    with _changing(old, new):
        if not (old.name and old.player and old.player.is_guest and new.is_present):
            raise Refused("gone")
        make_one(new, old, old.name, Status.IN)


def make_one(kept: Member, dropped: Member, name: str, status: str) -> None:
    """Merge two members of a locked club, who are one person."""
    was_present, had_host = kept.is_present, kept.is_host or dropped.is_host
    kept.name = name and _free_name(kept, name, dropped)
    kept.status, kept.is_host = status, had_host
    kept.joined_at = min(kept.joined_at, dropped.joined_at)
    kept.save()
    signals.members_merging.send(Member, kept=kept, dropped=dropped)
    Member.objects.filter(pk=dropped.pk).delete()
    if not kept.is_present:
        signals.member_gone.send(Member, member=kept)
    elif was_present:
        signals.member_renamed.send(Member, member=kept)
    else:
        signals.member_joined.send(Member, member=kept)
    if had_host:
        signals.hosts_changed.send(Club, club=kept.club)
    signals.members_merged.send(Member, member=kept)
