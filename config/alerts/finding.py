"""The matches and races in which people are playing with a player, or waiting for them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from django.urls import reverse

from games.matches.lobby.consumer import ChallengeSocket, LobbySocket
from games.matches.models import Seat
from games.races.live.consumer import presence_topic
from games.races.models import Phase, Racer, Status
from games.realtime.models import Connection
from games.rules.seats import other

_LOBBY_TOPICS = (LobbySocket.topic, ChallengeSocket.topic)


class Alert(NamedTuple):
    kind: Literal["match", "race"]
    url: str
    is_urgent: bool
    """Others are waiting, and the player has no page open that will take them there."""
    opponent: str = ""
    is_under_way: bool = False
    """A race is past its countdown."""


class _OpenPages:
    """What these players have open. It is read only if someone has an alert."""

    def __init__(self, player_ids: Collection[int]) -> None:
        self._connections = Connection.objects.filter(player_id__in=player_ids)

    @cached_property
    def _topics(self) -> set[tuple[int, str]]:
        return set(self._connections.values_list("player_id", "topic"))

    def has(self, player_id: int, *topics: str) -> bool:
        return any((player_id, topic) in self._topics for topic in topics)


def alerts_of(player_ids: Collection[int]) -> dict[int, list[Alert]]:
    """In the active language. It takes a few queries, however many players there are."""
    found, pages = defaultdict(list), _OpenPages(player_ids)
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
            is_urgent = not (seat.opened or pages.has(seat.player_id, *_LOBBY_TOPICS))
            url = seat.match.get_absolute_url()
            yield seat.player_id, Alert("match", url, is_urgent, str(opponent))


def _races(player_ids: Collection[int], pages: _OpenPages) -> Iterator[tuple[int, Alert]]:
    racers = Racer.objects.filter(
        player__in=player_ids,
        status=Status.IN,
        series__races__phase__in=(Phase.COUNTDOWN, Phase.RUNNING),
    ).values_list("player", "series", "series__key", "series__races__phase")
    for player_id, series_id, key, phase in racers:
        is_there = pages.has(player_id, presence_topic(series_id))
        url = reverse("races:series", args=[key])
        yield player_id, Alert("race", url, not is_there, is_under_way=phase == Phase.RUNNING)
