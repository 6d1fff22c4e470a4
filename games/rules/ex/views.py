"""What a seat or a spectator may see. Templates and bots get this, never the position."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.rules.board import Cells, legal_slides
from games.rules.ex import refusals
from games.rules.ex.actions import Action, Aim
from games.rules.ex.cards import CARDS
from games.rules.ex.endings import Score, score_of
from games.rules.ex.position import Pile, Position, Side
from games.rules.ex.shop import Counts
from games.rules.ex.targets import targets
from games.rules.refusals import MATCH_OVER, NOT_YOUR_TURN, WATCHING, Refusal
from games.rules.results import Result
from games.rules.seats import UNTIMED, Clocks, LoggedAction, other


class PileSizes(NamedTuple):
    hand: int
    deck: int
    discard: int


class Revealed(NamedTuple):
    """What is shown of a seat once the match is over."""

    score: Score
    hand: Pile


class View(NamedTuple):
    seat: int | None
    """None for a spectator, who has no hand, discard pile or score."""
    turn: int
    board: Cells
    shop: Counts
    hand: Pile
    discard: Pile
    """The seat's own, sorted."""
    score: int | None
    energy: int
    """This, `moves` and `in_play` belong to the player on turn."""
    moves: int
    in_play: Pile
    owned: tuple[Counts, Counts]
    piles: tuple[PileSizes, PileSizes]
    clock_ms: Clocks
    history: tuple[LoggedAction, ...]
    result: Result | None
    revealed: tuple[Revealed, Revealed] | None
    """Per seat, once the match is over."""

    @property
    def off_turn(self) -> int:
        """The seat that is not on turn."""
        return other(self.turn)

    def why_not_act(self) -> Refusal | None:
        if self.result:
            return MATCH_OVER
        if self.seat is None:
            return WATCHING
        return None if self.seat == self.turn else NOT_YOUR_TURN

    def why_not_play(self, card: str) -> Refusal | None:
        return self.why_not_act() or refusals.why_not_play(
            CARDS[card], self.hand, self.energy, self.board
        )

    def why_not_buy(self, card: str) -> Refusal | None:
        return self.why_not_act() or refusals.why_not_buy(CARDS[card], self.shop, self.energy)

    def why_not_slide(self, direction: str) -> Refusal | None:
        return self.why_not_act() or refusals.why_not_slide(direction, self.moves, self.board)

    def targets(self, card: str) -> list[Aim]:
        """Where the card can be played now. A playable card that needs no cell gives `[()]`."""
        return [] if self.why_not_play(card) else targets(self.board, CARDS[card])

    def legal_actions(self) -> list[str]:
        """Every action that the seat may take now; a swap is listed in one order only."""
        if self.why_not_act():
            return []
        actions = [
            str(Action("play", card, cells))
            for card in dict.fromkeys(self.hand)
            for cells in self.targets(card)
        ]
        if self.moves:
            actions += [f"slide {direction}" for direction in legal_slides(self.board)]
        return [*actions, *(f"buy {c}" for c in self.shop if not self.why_not_buy(c)), "end"]


def next_free_card(hand: Pile) -> str | None:
    """A card that costs nothing and needs no target. Ask again after each: it may draw more."""
    return next((card for card in hand if CARDS[card].is_free), None)


def view_of(
    position: Position,
    seat: int | None,
    clocks: Clocks = UNTIMED,
    history: Iterable[LoggedAction] = (),
) -> View:
    """What `seat`, or a spectator, may see. Pages pass two turns of `history`; bots get it all."""
    first, second = position.players
    own = None if seat is None else position.players[seat]
    return View(
        seat=seat,
        turn=position.turn,
        board=position.board,
        shop=Counts(position.shop),
        hand=own.hand if own else (),
        discard=tuple(sorted(own.discard)) if own else (),
        score=own.score if own else None,
        energy=position.energy,
        moves=position.moves,
        in_play=position.players[position.turn].in_play,
        owned=(owned_by(first), owned_by(second)),
        piles=(_sizes(first), _sizes(second)),
        clock_ms=clocks,
        history=tuple(history),
        result=position.result,
        revealed=(_reveal(position, 0), _reveal(position, 1)) if position.result else None,
    )


def owned_by(player: Side) -> Counts:
    return _counted(tuple(sorted(player.cards)))


@lru_cache(maxsize=2048)
def _counted(cards: Pile) -> Counts:
    """The counts are in the order of the card table, so they don't reveal the deck's order."""
    counts = Counter(cards)
    return Counts({card: counts[card] for card in CARDS if card in counts})


def _sizes(player: Side) -> PileSizes:
    return PileSizes(len(player.hand), len(player.deck), len(player.discard))


def _reveal(position: Position, seat: int) -> Revealed:
    return Revealed(score_of(position, seat), position.players[seat].hand)
