"""The rules of EX-2048, as a match calls them."""

from collections.abc import Iterator

from games.rules.ex import storage, turns
from games.rules.ex.actions import FREE_PLAYS
from games.rules.ex.endings import finish
from games.rules.ex.position import Position, deal
from games.rules.ex.shop import with_latest_edition
from games.rules.ex.views import next_free_card, view_of
from games.rules.for_two import Rules
from games.rules.refusals import IllegalAction
from games.rules.seats import PerSeat

PLAY_FREE = "play free"
"""A shortcut that plays every free card in the hand, and any free cards that those draw."""


class ExRules(Rules[Position]):
    new_seed = staticmethod(with_latest_edition)
    deal = staticmethod(deal)
    apply = staticmethod(turns.apply)
    clocks_after = staticmethod(turns.clocks_after)
    finish = staticmethod(finish)
    view = staticmethod(view_of)
    dump = staticmethod(storage.dump)
    load = staticmethod(storage.load)

    def scores(self, position: Position) -> PerSeat[int]:
        return PerSeat(*(player.score for player in position.players))

    def fallback(self, position: Position) -> str:
        return "end"

    def expand(self, position: Position, action: str) -> Iterator[str]:
        if action != PLAY_FREE:
            yield action
            return
        seat = position.turn
        if not next_free_card(position.players[seat].hand):
            raise IllegalAction("no_free_card")
        while card := next_free_card(position.players[seat].hand):
            yield f"play {card}"
            position = turns.apply(position, f"play {card}")

    def is_routine(self, action: str) -> bool:
        return action in FREE_PLAYS
