"""What a league puts in an entrant's inbox: a request for a live match, or else that it is on."""

from collections.abc import Collection, Iterator
from datetime import timedelta

from django.db import connection
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext

from games.clubs.models import Entrant, Fixture, League, Member
from games.inbox import notices, waiting
from games.inbox.waiting import Item, Kind

_WARNING = timedelta(days=1)
"""An entrant who has begun no match is reminded this long before the league closes."""
_IN_OPEN_LEAGUES = (
    "SELECT player_id FROM clubs_member AS member"
    " JOIN clubs_entrant ON member_id = member.id JOIN clubs_event ON clubs_event.id = league_id"
    " WHERE player_id IN ({ids}) AND closes_at > %s"
)


def items(player_ids: Collection[int]) -> Iterator[Item]:
    now = timezone.now()
    stored_now = connection.ops.adapt_datetimefield_value(now)
    player_ids = waiting.players_in(_IN_OPEN_LEAGUES, player_ids, stored_now)
    if not player_ids:
        return
    begun = Fixture.objects.begun().filter(Q(first=OuterRef("pk")) | Q(second=OuterRef("pk")))
    entrants = Entrant.objects.filter(
        member__player__in=player_ids, league__event__closes_at__gt=now
    ).annotate(has_begun=Exists(begun))
    requests = Fixture.objects.filter(asked__member__player__in=player_ids, asked_until__gt=now)
    requests = requests.select_related("first__member", "second__member").order_by("asked_until")
    latest_request = {request.asked_id: request for request in requests}
    for entrant in entrants.select_related("member", "league__event__club"):
        assert entrant.member
        assert entrant.member.player_id
        player_id, event = entrant.member.player_id, entrant.league.event
        url, club = event.get_absolute_url(), event.club.name
        if request := latest_request.get(entrant.pk):
            sender = request.second if request.first_id == entrant.pk else request.first
            assert request.asked_until
            yield Item(
                player_id,
                Kind.CHALLENGE,
                url,
                gettext("%(name)s is ready for your league match") % {"name": sender},
                f"{club} · {event}",
                sender_id=sender.member.player_id if sender.member else None,
                sender_name=str(sender),
                time_left=request.asked_until - now,
            )
        elif not (entrant.has_begun or entrant.member.is_host):
            left = event.closes_at - now
            yield Item(
                player_id, Kind.EVENT, url, event.title, club, time_left=left, warn_at=_WARNING
            )


def announce(league: League, member_ids: Collection[int]) -> None:
    """Tell members that they have a place in the league."""
    members = Member.objects.filter(pk__in=member_ids, is_host=False, player__isnull=False)
    notices.send(list(members.values_list("player", flat=True)), league.event.get_absolute_url())
