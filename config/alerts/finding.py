"""The matches and races in which people are playing with a player, or waiting for them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any, Literal, NamedTuple

from django.urls import reverse
from django.utils.functional import SimpleLazyObject

from games.matches.lobby.consumer import ChallengeSocket, LobbySocket
from games.matches.models import Seat
from games.races.live.consumer import presence_topic
from games.races.models import Phase, Racer, Status
from games.realtime.models import Connection
from games.rules.seats import other

_OpenPages = set[tuple[int, str]]  # Each is a player's id and the topic of their page's socket.


class Alert(NamedTuple):
    kind: Literal["match", "race"]
    url: str
    is_urgent: bool
    """Others are waiting, and the player has no page open that will take them there."""
    opponent: str = ""
    is_under_way: bool = False
    """Whether the race is past its countdown."""


def alerts_of(player_ids: Collection[int]) -> dict[int, list[Alert]]:
    """Each player's alerts, in the active language. It takes a few queries for any number."""
    connections = Connection.objects.filter(player_id__in=player_ids)
    # Lazy, so that the query is made only if someone has an alert.
    pages: Any = SimpleLazyObject(lambda: set(connections.values_list("player_id", "topic")))
    found = defaultdict(list)
    for player_id, alert in (*_matches(player_ids, pages), *_races(player_ids, pages)):
        found[player_id].append(alert)
    return found


def _matches(player_ids: Collection[int], pages: _OpenPages) -> Iterator[tuple[int, Alert]]:
    own = Seat.objects.filter(player__in=player_ids, engaged=True).values("match")
    seats = Seat.objects.filter(match__in=own).select_related("player", "match")
    seats = seats.defer("match__state", "match__actions")
    by_place = {(seat.match_id, seat.number): seat for seat in seats}
    for seat in by_place.values():
        if seat.player_id and seat.player_id in player_ids:
            opponent = by_place[seat.match_id, other(seat.number)]
            is_urgent = not (seat.opened or _is_in_lobby(seat.player_id, pages))
            url = seat.match.get_absolute_url()
            yield seat.player_id, Alert("match", url, is_urgent, str(opponent))


def _is_in_lobby(player_id: int, pages: _OpenPages) -> bool:
    return (player_id, LobbySocket.topic) in pages or (player_id, ChallengeSocket.topic) in pages


def _races(player_ids: Collection[int], pages: _OpenPages) -> Iterator[tuple[int, Alert]]:
    racers = Racer.objects.filter(
        player__in=player_ids,
        status=Status.IN,
        series__races__phase__in=(Phase.COUNTDOWN, Phase.RUNNING),
    ).values_list("player", "series", "series__key", "series__races__phase")
    for player_id, series_id, key, phase in racers:
        is_there = (player_id, presence_topic(series_id)) in pages
        url = reverse("races:series", args=[key])
        yield player_id, Alert("race", url, not is_there, is_under_way=phase == Phase.RUNNING)
