"""The socket that every page of a player has, and the broadcaster that sends it alerts.

The broadcaster reads the database once a second for all sockets, so no app has to send news.
The socket also carries the inbox's feed.
"""

from collections.abc import Sequence
from typing import Any

from django.utils import translation

from config.alerts.finding import Alert, alerts_of
from games.html.text_cache import fragment
from games.inbox.feeds import Feed, FeedBroadcaster
from games.realtime.sockets.base import Socket
from games.realtime.sockets.broadcaster import Broadcaster


class AlertSocket(Socket):
    needs_player = True
    # Recording this socket's presence would cost every page view two writes.
    has_presence = False
    _sent: Sequence[Alert] | None = None

    def admit(self) -> bool:
        return True

    async def opened(self) -> None:
        assert self.player
        self._feed = Feed(self, self.player.pk)
        self.process.service(AlertBroadcaster).sockets.add(self)
        self.process.service(FeedBroadcaster).sockets.add(self._feed)

    async def received(self, message: dict[str, Any]) -> None:
        if message.get("type") == "seen":
            await self._feed.mark_seen(message.get("url"))
        else:
            await self.signal("refused", reason="This socket takes only “seen”.")

    async def closed(self) -> None:
        self.process.service(AlertBroadcaster).sockets.discard(self)
        self.process.service(FeedBroadcaster).sockets.discard(self._feed)

    async def show(self, alerts: Sequence[Alert]) -> None:
        if alerts == self._sent:
            return
        self._sent = alerts
        with translation.override(self.language):
            described = [_described(alert) for alert in alerts]
        await self.signal("alerts", alerts=described)


def _described(alert: Alert) -> dict[str, object]:
    html = fragment(f"config/alerts/{alert.kind}.html", url=alert.url, opponent=alert.opponent)
    return {
        "kind": alert.kind,
        "url": alert.url,
        "isUrgent": alert.is_urgent,
        "isUnderWay": alert.is_under_way,
        "html": html,
    }


class AlertBroadcaster(Broadcaster[AlertSocket]):
    interval_seconds = 1

    def read(self, sockets: list[AlertSocket]) -> dict[AlertSocket, list[Alert]]:
        player_ids = {socket: socket.player.pk for socket in sockets if socket.player}
        alerts = alerts_of(set(player_ids.values()))
        return {socket: alerts.get(player_id, []) for socket, player_id in player_ids.items()}
