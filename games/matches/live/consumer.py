"""The socket of the match page. docs/matches.md describes its messages."""

from contextlib import suppress
from functools import partial
from typing import Any

from games.matches import changes, clock, pairing, writer
from games.matches.live import bots, database, rooms
from games.matches.live.sockets import DATABASE_DOWN, Socket
from games.matches.models import Match
from games.matches.state import State
from games.matches.table import snapshot, words
from games.rules.refusals import IllegalAction

_COMMANDS = {
    "resign": changes.resign,
    "call_off": changes.call_off,
    "claim": changes.claim,
    "no_rematch": changes.drop_rematch,
}

# Quick play is no flood, and a match's length is limited.
_REFUND = 0.9


class MatchSocket(Socket):
    def admit(self) -> bool:
        self.topic = self.scope["url_route"]["kwargs"]["match_id"]
        match = Match.objects.for_lists().filter(pk=self.topic).first()
        game = self.scope["url_route"]["kwargs"]["game"]
        if match is None or match.game != game or not match.is_open_to(self.player):
            return False
        self.seat, self._names = match.seat_of(self.player), snapshot.names_in(match)
        return True

    async def opened(self) -> None:
        bots.wake(await rooms.join(self.topic, self._names, self))

    async def closed(self) -> None:
        rooms.leave(self.topic, self)

    async def tick(self) -> None:
        if clock.is_stopped():
            await self.signal("unavailable", reason=DATABASE_DOWN)
        elif state := rooms.latest(self.topic):
            await self.signal("tick", **snapshot.times(state, self.seat, clock.glance()))

    async def received(self, message: dict[str, Any]) -> None:
        if message.get("do") == "sync":
            await self.tick()
            return
        try:
            with suppress(Match.DoesNotExist):
                bots.wake(await self._obey(message))
        except IllegalAction as error:
            version = message.get("version")
            await self.signal(
                "refused",
                reason=words.explain(error.refusal),
                version=version if type(version) is int else None,
            )
        except database.Unavailable:
            await self.signal("unavailable", reason=DATABASE_DOWN)

    async def _obey(self, message: dict[str, Any]) -> State:
        if self.seat is None:
            raise IllegalAction("watching")
        match message:
            case {"do": "act", "action": str(action), "version": version} if type(version) is int:
                state = await database.call(writer.act, self.topic, self.seat, action, version)
                self.refund(_REFUND)
                return state
            case {"do": "act"}:
                raise IllegalAction("malformed_action")
            case {"do": "rematch"}:
                return await database.call(pairing.ask_for_rematch, self.topic, self.seat)
            case {"do": str(command)} if command in _COMMANDS:
                change = partial(_COMMANDS[command], seat=self.seat)
                return await database.call(writer.change, self.topic, change)
        raise IllegalAction("unknown_message")
