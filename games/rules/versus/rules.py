"""The rules of Versus, as a match calls them."""

from games.rules.for_two import Rules
from games.rules.seats import PerSeat
from games.rules.versus import turns
from games.rules.versus.turns import Position
from games.rules.versus.views import view_of


class VersusRules(Rules[Position]):
    deal = staticmethod(turns.deal)
    apply = staticmethod(turns.apply)
    finish = staticmethod(turns.finish)
    view = staticmethod(view_of)
    dump = staticmethod(turns.dump)
    load = staticmethod(turns.load)

    def scores(self, position: Position) -> PerSeat[int]:
        return position.scores

    def fallback(self, position: Position) -> str:
        return view_of(position, position.turn).legal_actions()[0]
