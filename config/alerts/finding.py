"""The matches and races in which people are playing with a player, or waiting for them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from django.db.models import Exists, OuterRef
from django.urls import reverse

from games.matches.lobby.consumer import ChallengeSocket, LobbySocket
from games.matches.models import Seat
from games.races.models import Phase, Racer, Status
from games.realtime.models import Connection
from games.rules.seats import other


class Alert(NamedTuple):
    kind: Literal["match", "race"]
    url: str
    is_urgent: bool
    """The player is awaited there, and has no page open that will take them by itself."""
    opponent: str = ""
    is_under_way: bool = False
    """A race is past its countdown."""


def alerts_of(player_ids: Collection[int]) -> dict[int, list[Alert]]:
    """In the active language. It takes a few queries, however many players there are."""
    found = defaultdict(list)
    for player_id, alert in (*_matches(player_ids), *_races(player_ids)):
        found[player_id].append(alert)
    return found


def _matches(player_ids: Collection[int]) -> Iterator[tuple[int, Alert]]:
    own = Seat.objects.filter(player__in=player_ids, engaged=True).values("match")
    lobby_pages = Connection.objects.filter(
        player_id=OuterRef("player"), topic__in=(LobbySocket.topic, ChallengeSocket.topic)
    )
    seats = (
        Seat.objects.filter(match__in=own)
        .annotate(is_in_lobby=Exists(lobby_pages))
        .select_related("player", "match")
        .defer("match__state", "match__actions")
    )
    by_place = {(seat.match_id, seat.number): seat for seat in seats}
    for seat in by_place.values():
        if seat.player_id in player_ids:
            opponent = by_place[seat.match_id, other(seat.number)]
            is_urgent = not (seat.opened or seat.is_in_lobby)
            url = seat.match.get_absolute_url()
            yield seat.player_id, Alert("match", url, is_urgent, str(opponent))


def _races(player_ids: Collection[int]) -> Iterator[tuple[int, Alert]]:
    racers = Racer.objects.filter(
        player__in=player_ids,
        status=Status.IN,
        series__races__phase__in=(Phase.COUNTDOWN, Phase.RUNNING),
    ).values_list("player", "series", "series__key", "series__races__phase")
    if not racers:
        return
    open_pages = set(
        Connection.objects.filter(player_id__in=player_ids).values_list("player_id", "topic")
    )
    for player_id, series_id, key, phase in racers:
        is_there = (player_id, f"series {series_id}") in open_pages
        url = reverse("races:series", args=[key])
        yield player_id, Alert("race", url, not is_there, is_under_way=phase == Phase.RUNNING)
