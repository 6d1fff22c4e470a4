"""What a viewer sees of EX-2048 beside the board, as plain data taken from their view."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from games.matches.table.snapshot import GameSnapshot, near_and_far
from games.rules.board import Cells
from games.rules.ex import refusals
from games.rules.ex.actions import FREE_PLAYS, Aim, tiles_in
from games.rules.ex.cards import CARDS, Target
from games.rules.ex.position import Pile
from games.rules.ex.shop import Counts
from games.rules.ex.targets import locking_targets, targets
from games.rules.ex.views import PileSizes, Revealed, View, next_free_card
from games.rules.refusals import Refusal
from games.rules.seats import LoggedAction, PerSeat

_DIRECTIONS = ("up", "left", "right", "down")
_MOST_ACTIONS_PER_TURN = 40


class HandCard(NamedTuple):
    id: str
    why_not: Refusal | None
    aims: tuple[Aim, ...] = ()
    locks: tuple[Aim, ...] = ()
    """The aims that would lock the board."""


class ShopCard(NamedTuple):
    id: str
    stock: int
    why_not: Refusal | None
    is_in_reach: bool
    """Whether the viewer's `Budget` covers it."""


class Budget(NamedTuple):
    """The energy that the viewer will have once the free cards in their hand are played."""

    energy: int
    may_grow: bool
    """Whether the hand draws cards, which may add energy. They are hidden, so aren't counted."""


class LogLine(NamedTuple):
    """One action with the tiles that it made or was aimed at, or else a run of free cards."""

    action: str = ""
    tiles: tuple[int, ...] = ()
    free_cards: Pile = ()


class LogTurn(NamedTuple):
    seat: int
    lines: tuple[LogLine, ...]


class Cards(NamedTuple):
    energy: int
    moves: int
    in_play: Pile
    hand: list[HandCard]
    shop: tuple[ShopCard, ...]
    budget: Budget | None
    """None for a spectator."""
    win_price: int | None
    """None unless the shop has the Win card."""
    owned: Sequence[Counts]
    piles: Sequence[PileSizes]
    log: list[LogTurn]
    revealed: tuple[Revealed, ...]
    """Each side's score and hand, with the viewer's first. Empty until the match is over."""


def snapshot_of(view: View, why_not_act: Refusal | None) -> GameSnapshot:
    revealed, budget = view.revealed, _budget(view)
    energy = 0 if why_not_act else view.energy
    cards = Cards(
        energy=view.energy,
        moves=view.moves,
        in_play=view.in_play,
        hand=[_hand_card(card, energy, view.board, why_not_act) for card in view.hand],
        shop=_shop(tuple(view.shop.items()), energy, budget.energy if budget else 0, why_not_act),
        budget=budget,
        win_price=CARDS["win"].price if "win" in view.shop else None,
        owned=view.owned,
        piles=view.piles,
        log=_log(view.history),
        revealed=tuple(revealed[seat] for seat in near_and_far(view.seat)) if revealed else (),
    )
    slides = tuple((way, why_not_act or view.why_not_slide(way)) for way in _DIRECTIONS)
    step = "" if why_not_act else _next_step(view, cards, slides)
    return GameSnapshot(_scores(view), slides, step, cards)


def _scores(view: View) -> PerSeat[int | None]:
    if view.revealed:
        return PerSeat(*(side.score.total for side in view.revealed))
    hidden: PerSeat[int | None] = PerSeat(None, None)
    return hidden if view.seat is None else hidden.with_seat(view.seat, view.score)


@lru_cache(maxsize=4096)
def _hand_card(card_id: str, energy: int, board: Cells, why_not_act: Refusal | None) -> HandCard:
    card = CARDS[card_id]
    why_not = why_not_act or refusals.why_not_play(card, (card_id,), energy, board)
    if why_not or card.target is Target.NONE:
        return HandCard(card_id, why_not)
    return HandCard(card_id, None, tuple(targets(board, card)), tuple(locking_targets(board, card)))


def _budget(view: View) -> Budget | None:
    if view.seat is None:
        return None
    energy = view.energy if view.seat == view.turn else 0
    free = [CARDS[card] for card in view.hand if CARDS[card].is_free]
    return Budget(energy + sum(card.energy for card in free), any(card.draws for card in free))


@lru_cache(maxsize=4096)
def _shop(
    stocks: tuple[tuple[str, int], ...], energy: int, budget: int, why_not_act: Refusal | None
) -> tuple[ShopCard, ...]:
    """The Win card comes first, because it decides most matches that have it."""
    return tuple(
        _shop_card(card, stock, energy, CARDS[card].price <= budget, why_not_act)
        for card, stock in sorted(stocks, key=lambda item: item[0] != "win")
    )


@lru_cache(maxsize=4096)
def _shop_card(
    card: str, stock: int, energy: int, is_in_budget: bool, why_not_act: Refusal | None
) -> ShopCard:
    is_in_reach = is_in_budget and stock > 0
    why_not = refusals.why_not_buy(CARDS[card], Counts({card: stock}), energy)
    if why_not and is_in_reach:
        why_not = Refusal("free_cards_first")
    return ShopCard(card, stock, why_not_act or why_not, is_in_reach)


def _next_step(view: View, cards: Cards, slides: Sequence[tuple[str, Refusal | None]]) -> str:
    if next_free_card(view.hand):
        return "free"
    if any(CARDS[card.id].target is Target.EMPTY and not card.why_not for card in cards.hand):
        return "place"
    if not all(why_not for _, why_not in slides):
        return "slide"
    return "end" if all(card.why_not for card in cards.shop) else "buy"


def _log(history: Sequence[LoggedAction]) -> list[LogTurn]:
    return [_log_turn(seat, *turn) for seat, turn in groupby(history, attrgetter("seat"))]


@lru_cache(maxsize=2048)
def _log_turn(seat: int, *turn: LoggedAction) -> LogTurn:
    lines = []
    shown = turn[-_MOST_ACTIONS_PER_TURN:]
    for are_free, run in groupby(shown, lambda logged: logged.action in FREE_PLAYS):
        if are_free:
            lines.append(LogLine(free_cards=tuple(FREE_PLAYS[logged.action] for logged in run)))
        else:
            lines += [
                LogLine(action, tiles_in(action, board))
                for _, board, action in run
                if action != "end"
            ]
    return LogTurn(seat, tuple(lines))
