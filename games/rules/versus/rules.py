"""The rules of Versus, as a match calls them."""

from collections.abc import Sequence

from games.rules.for_two import Rules
from games.rules.seats import Clocks, LoggedAction, PerSeat
from games.rules.versus import turns
from games.rules.versus.turns import Position
from games.rules.versus.views import View, view_of


class VersusRules(Rules[Position]):
    deal = staticmethod(turns.deal)
    apply = staticmethod(turns.apply)
    finish = staticmethod(turns.finish)
    dump = staticmethod(turns.dump)
    load = staticmethod(turns.load)

    def scores(self, position: Position) -> PerSeat[int]:
        return position.scores

    def view(
        self, position: Position, seat: int | None, clocks: Clocks, history: Sequence[LoggedAction]
    ) -> View:
        return view_of(position, seat, history, clocks)

    def fallback(self, position: Position) -> str:
        return view_of(position, position.turn).legal_actions()[0]
