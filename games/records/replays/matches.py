"""The frames of a finished match, in which nothing is hidden any more."""

from collections.abc import Iterator
from functools import cached_property

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.matches import history, state
from games.matches.ex.cards import card_chip, card_face, shop_face
from games.matches.ex.words import action_by
from games.matches.models import Match
from games.matches.table import words
from games.matches.table.ending import names_in
from games.matches.table.snapshot import snapshot_of
from games.records.replays.reels import Curve, Frame
from games.rules.board import slide
from games.rules.ex.actions import parse
from games.rules.ex.position import Position
from games.rules.seats import Clocks


class MatchReel:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._names = [format_html("<bdi>{}</bdi>", seat) for seat in match.seats.all()]
        self._steps = list(match.replay())
        self._positions = [match.opening, *(step.position for step in self._steps)]
        self._clocks = [match.opening_clocks, *(step.clocks for step in self._steps)]
        self.length = len(self._steps)

    def frames(self, first: int, last: int) -> Iterator[Frame]:
        return map(self._frame, range(first, last + 1))

    def curves(self) -> list[Curve]:
        return [
            list(enumerate(position.players[seat].score for position in self._positions))
            for seat in (0, 1)
        ]

    @cached_property
    def _ending(self) -> str:
        final = snapshot_of(state.load(self._match.state), None, names_in(self._match), now=0)
        return f"<b>{words.headline(final)}.</b> {words.reason(final)}"

    def _frame(self, number: int) -> Frame:
        position = self._positions[number]
        is_last = number == self.length
        frame = Frame(position.board, _slots(position, self._clocks[number], is_last))
        said = []
        if number == 0:
            said.append(f"<b>{self._names[position.turn]}</b> starts.")
        elif (step := self._steps[number - 1]).action not in history.ENDINGS:
            before = self._positions[number - 1].board
            name = format_html("<b>{}</b>", self._names[step.seat])
            said.append(format_html("{}.", action_by(name, step.action, before)))
            verb, what, cells = parse(step.action)
            destinations = slide(before, what).destinations if verb == "slide" else ()
            frame = frame._replace(destinations=destinations, new_cells=cells)
        if is_last:
            said.append(self._ending)
        frame.slots["words"] = SafeString(" ".join(said))
        return frame


def _slots(position: Position, clocks: Clocks, is_over: bool) -> dict[str, str]:
    slots: dict[str, str] = {
        "energy": str(position.energy),
        "moves": str(position.moves),
        "in_play": SafeString("".join(map(card_chip, position.players[position.turn].in_play))),
        "shop": _items([shop_face(card, stock) for card, stock in position.shop.items()]),
    }
    for seat, player in enumerate(position.players):
        minutes, seconds = divmod(-(-clocks[seat] // 1000), 60)
        slots |= {
            f"turn{seat}": "On turn" if seat == position.turn and not is_over else "",
            f"score{seat}": f"{player.score:,}",
            f"clock{seat}": f"{minutes}:{seconds:02}",
            f"hand{seat}": _items([card_face(card) for card in player.hand]),
        }
    return slots


def _items(faces: list[SafeString]) -> SafeString:
    return SafeString("".join(f"<li>{face}</li>" for face in faces))
