"""The socket of the match page. docs/live-play.md describes its messages."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from games.matches import registry
from games.matches.live import hints
from games.matches.live.bots import BotTurns
from games.matches.live.rooms import Rooms
from games.matches.models import Match
from games.matches.page import snapshots
from games.matches.play import changes, pairing, writer
from games.matches.state import State
from games.realtime.database import DatabaseDown
from games.realtime.sockets.base import DATABASE_DOWN, Socket
from games.rules.refusals import Refused

_COMMANDS = {
    "resign": changes.resign,
    "call_off": changes.call_off,
    "claim": changes.claim,
    "no_rematch": changes.drop_rematch,
    "seen": changes.see_result,
}

# A legal action counts as only a tenth of a message, so that fast play doesn't reach the socket's
# limit on messages. That is safe because a match has a limit of its own on actions.
_ACTION_REFUND = 0.9


class MatchSocket(Socket):
    seat: int | None = None
    """None for a spectator."""
    _hinting: asyncio.Task[None] | None = None

    def admit(self) -> bool:
        route = self.scope["url_route"]["kwargs"]
        self.topic, self._game = route["match_id"], route["game"]
        match = Match.objects.for_lists().filter(pk=self.topic).first()
        if match is None or match.game != self._game or not match.is_open_to(self.player):
            return False
        self.seat = match.seat_of(self.player)
        # Timed practice pauses while its player is away, so pings must find a lost connection.
        is_practice = any(seat.bot for seat in match.seats.all())
        self.must_answer = is_practice and match.has_clock and self.seat is not None
        if self.must_answer and "clock" in self.query:
            with suppress(Match.DoesNotExist):
                writer.change(self.topic, changes.note_pings)
        return True

    async def opened(self) -> None:
        with suppress(Match.DoesNotExist):  # It has just been deleted with its last player.
            state = await self.process.service(Rooms).join(self.topic, self)
            self.process.service(BotTurns).start_if_due(state)

    async def closed(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self.process.service(Rooms).leave(self.topic, self)

    async def tick(self) -> None:
        clock = self.process.clock
        if clock.is_stopped():
            await self.signal("unavailable", reason=DATABASE_DOWN)
        elif state := self.process.service(Rooms).latest(self.topic):
            await self.signal("tick", **snapshots.times(state, self.seat, clock.now_for_display()))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        # When time runs out, the timekeeper waits in case the connection was lost (see
        # `State.deadline`). Any message shows that it wasn't, so the match can end now.
        if self.must_answer and self._is_out_of_time():
            with suppress(DatabaseDown, Match.DoesNotExist):
                await self.process.writes.call(writer.end_if_overdue, self.topic)
        await super().receive(text_data, bytes_data)

    def _is_out_of_time(self) -> bool:
        state = self.process.service(Rooms).latest(self.topic)
        now = self.process.clock.now_for_display()
        return bool(state and state.is_running and not state.clocks_at(now)[state.turn])

    async def received(self, message: dict[str, Any]) -> None:
        if message.get("do") == "sync":
            await self.tick()
        elif message.get("do") == "hint":
            # In a task of its own, so that the player's next action doesn't wait for the search.
            if self._hinting is None or self._hinting.done():
                self._hinting = asyncio.create_task(self._send_hint())
        else:
            async with self._explaining_failures(message.get("version")):
                self.process.service(BotTurns).start_if_due(await self._carry_out(message))

    async def _send_hint(self) -> None:
        async with self._explaining_failures(version=None):
            if self.player is None or self.seat is None:
                raise Refused("watching")
            database = self.process.database
            version, steps = await hints.hint(database, self.topic, self.seat, self.player.pk)
            await self.signal("hint", version=version, steps=[step._asdict() for step in steps])

    @asynccontextmanager
    async def _explaining_failures(self, version: object) -> AsyncIterator[None]:
        try:
            with suppress(Match.DoesNotExist):
                yield
        except Refused as error:
            await self.signal(
                "refused",
                reason=registry.get(self._game).table.sentence_for(error.refusal),
                version=version if type(version) is int else None,
            )
        except DatabaseDown:
            await self.signal("unavailable", reason=DATABASE_DOWN)

    async def _carry_out(self, message: dict[str, Any]) -> State:
        if self.seat is None:
            raise Refused("watching")
        writes = self.process.writes
        match message:
            case {"do": "act", "action": str(action), "version": version} if type(version) is int:
                known = self.process.service(Rooms).latest(self.topic)
                state = await writes.call(writer.act, self.topic, self.seat, action, version, known)
                self.refund(_ACTION_REFUND)
                return state
            case {"do": "act"}:
                raise Refused("malformed_action")
            case {"do": "rematch"}:
                # It may spend a limit, which a shared commit could not take back.
                return await self.process.database.call(
                    pairing.ask_for_rematch, self.topic, self.seat
                )
            case {"do": str(command)} if command in _COMMANDS:
                return await writes.call(writer.change, self.topic, _COMMANDS[command], self.seat)
        raise Refused("unknown_message")
