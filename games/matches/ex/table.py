"""EX-2048's parts of the table: the hand, the shop, the log and the cards that each side owns.

All are drawn from the viewer's `View`, so none can show what is hidden.
"""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from django.utils.safestring import SafeString

from games.html.drawing import arrow
from games.html.text_cache import cached_text, fill, fragment, render_compact
from games.matches.ex import hints, words
from games.matches.ex.cards import card_chip, card_chips, card_face, owned_cards, shop_face
from games.matches.table.base import Table
from games.matches.table.snapshot import GameSnapshot, Snapshot
from games.rules.board import Cells, legal_slides
from games.rules.ex.actions import FREE_PLAYS, Aim, parse, tiles_in
from games.rules.ex.cards import CARDS, Target
from games.rules.ex.position import Pile
from games.rules.ex.refusals import why_not_buy, why_not_play
from games.rules.ex.shop import Counts
from games.rules.ex.targets import locking_targets, targets
from games.rules.ex.views import View, next_free_card
from games.rules.refusals import Refusal
from games.rules.seats import SEATS, LoggedAction, PerSeat

_DIRECTIONS = ("up", "left", "right", "down")
_MOST_ACTIONS_PER_TURN = 40


class ExTable(Table):
    page_template = "matches/ex/page.html"
    ending_template = "matches/ex/ending.html"
    explain = staticmethod(words.explain)
    action_by = staticmethod(words.action_by)
    hint_steps = staticmethod(hints.steps)

    def snapshot(self, view: View, why_not_act: Refusal | None) -> GameSnapshot:
        scores = [view.score if seat == view.seat else None for seat in SEATS]
        if view.revealed:
            scores = [side.score.total for side in view.revealed]
        return GameSnapshot(
            scores=PerSeat(*scores),
            slides=tuple((way, why_not_act or view.why_not_slide(way)) for way in _DIRECTIONS),
            step="" if why_not_act else _next_step(view),
            details=view,
        )

    def parts(self, snapshot: Snapshot) -> dict[str, SafeString]:
        view: View = snapshot.play.details
        return {
            "resources": fragment(
                "matches/ex/parts/resources.html",
                energy=view.energy,
                moves=view.moves,
                are_theirs=view.seat not in (None, view.turn),
            ),
            "controls": _controls(snapshot.why_not_act, snapshot.play.step, not view.in_play),
            "played": _played(view.in_play),
            "hand": _hand(view, snapshot.why_not_act),
            **_shop(view, snapshot.why_not_act),
            # The notice shows until both players have acted, and so does the option to call off.
            **_win_notes("win" in view.shop, is_opening=snapshot.can_call_off),
            "log": _log(view, snapshot),
            "collection_0": _collection(view, snapshot, 0),
            "collection_1": _collection(view, snapshot, 1),
        }


def _next_step(view: View) -> str:
    if next_free_card(view.hand):
        return "free"
    if any(CARDS[card].tile and not view.why_not_play(card) for card in view.hand):
        return "place"
    if view.moves and legal_slides(view.board):
        return "slide"
    return "end" if all(map(view.why_not_buy, view.shop)) else "buy"


@cached_text(maxsize=256)
def _controls(why_not_act: Refusal | None, step: str, is_idle: bool) -> SafeString:
    why_not = why_not_act and ExTable().sentence_for(why_not_act)
    return render_compact(
        "matches/ex/parts/controls.html", why_not=why_not, step=step, is_idle=is_idle
    )


@cached_text(maxsize=1024)
def _disabled(refusal: Refusal | None) -> SafeString:
    why_not = refusal and ExTable().sentence_for(refusal)
    return render_compact("matches/ex/parts/disabled.html", why_not=why_not)


def _list(element_id: str, items: Iterable[SafeString]) -> SafeString:
    return fill("matches/ex/parts/list.html", id=element_id, items=SafeString("".join(items)))


@cached_text(maxsize=1024)
def _played(in_play: Pile) -> SafeString:
    cards = [fragment("matches/ex/parts/played_card.html", card=card) for card in in_play]
    return _list("played", cards)


def _hand(view: View, why_not_act: Refusal | None) -> SafeString:
    if view.seat is None:
        size = view.piles[view.turn].hand
        return fragment("matches/ex/parts/hidden_hand.html", cards=range(size))
    cards = []
    for card in view.hand:
        why_not = why_not_act or why_not_play(CARDS[card], view.hand, view.energy, view.board)
        # The board is part of the cache's key, so it is passed only where it matters.
        is_aimed = not why_not and CARDS[card].target is not Target.NONE
        cards.append(_hand_card(card, why_not, view.board if is_aimed else None))
    return _list("hand", cards)


@cached_text(maxsize=2048)
def _hand_card(card_id: str, why_not: Refusal | None, board: Cells | None) -> SafeString:
    card = CARDS[card_id]
    return fill(
        "matches/ex/parts/hand_card.html",
        card=card_id,
        target=card.target,
        aims=_aims_as_text(targets(board, card)) if board else "",
        locks=_aims_as_text(locking_targets(board, card)) if board else "",
        disabled=_disabled(why_not),
        face=card_face(card_id),
    )


def _aims_as_text(aims: list[Aim]) -> str:
    return ",".join(" ".join(map(str, cells)) for cells in aims)


def _shop(view: View, why_not_act: Refusal | None) -> dict[str, SafeString]:
    """The budget is the energy that the viewer will have once their free cards are played."""
    free = [CARDS[card] for card in view.hand if CARDS[card].is_free]
    energy = view.energy if view.seat == view.turn else 0
    budget = energy + sum(card.energy for card in free)
    cards = _shop_cards(tuple(view.shop), tuple(view.shop.values()), energy, budget, why_not_act)
    return {
        "shop": _list("shop", cards),
        "budget": fragment(
            "matches/ex/shop/budget.html",
            energy=None if view.seat is None else budget,
            # Cards that are yet to be drawn are hidden, so their energy isn't counted.
            may_grow=any(card.draws for card in free),
        ),
    }


# The cards are kept apart, so that all shops share their text and the cache stays small.
@cached_text(maxsize=2048)
def _shop_cards(
    cards: Pile, stocks: tuple[int, ...], energy: int, budget: int, why_not_act: Refusal | None
) -> tuple[SafeString, ...]:
    """The Win card comes first, because it decides most matches that have it."""
    on_sale = sorted(zip(cards, stocks, strict=True), key=lambda item: item[0] != "win")
    return tuple(
        _shop_card(card, stock, energy, stock > 0 and CARDS[card].price <= budget, why_not_act)
        for card, stock in on_sale
    )


@cached_text(maxsize=4096)
def _shop_card(
    card: str, stock: int, energy: int, is_in_reach: bool, why_not_act: Refusal | None
) -> SafeString:
    why_not = why_not_buy(CARDS[card], Counts({card: stock}), energy)
    if why_not and is_in_reach:
        why_not = Refusal("free_cards_first")
    return fill(
        "matches/ex/shop/shop_card.html",
        card=card,
        disabled=_disabled(why_not_act or why_not),
        reach=" in-reach" if is_in_reach else "",
        face=shop_face(card, stock),
    )


@cached_text(maxsize=64)
def _win_notes(is_on_sale: bool, is_opening: bool) -> dict[str, SafeString]:
    price = is_on_sale and CARDS["win"].price
    return {
        "win_price": render_compact("matches/ex/shop/win_price.html", price=price),
        "win_notice": render_compact("matches/ex/shop/win_notice.html", price=is_opening and price),
    }


def _collection(view: View, snapshot: Snapshot, seat: int) -> SafeString:
    name = None if seat == view.seat else snapshot.names[seat]
    return fill(
        "matches/ex/parts/collection.html",
        seat=seat,
        heading=fragment("matches/ex/parts/collection_heading.html", name=name),
        owned=owned_cards(view.owned[seat]),
        **view.piles[seat]._asdict(),
    )


def _log(view: View, snapshot: Snapshot) -> SafeString:
    turns = [
        fill(
            f"matches/ex/log/{'your' if seat == view.seat else 'their'}_turn.html",
            name=snapshot.names[seat],
            lines=_lines(tuple(turn)),
        )
        for seat, turn in groupby(view.history, attrgetter("seat"))
    ]
    return fill("matches/ex/log/log.html", turns=turns or fragment("matches/ex/log/empty.html"))


@cached_text(maxsize=2048)
def _lines(turn: tuple[LoggedAction, ...]) -> SafeString:
    """Free cards that were played one after another share a line."""
    lines, shown = [], turn[-_MOST_ACTIONS_PER_TURN:]
    for are_free, group in groupby(shown, lambda logged: logged.action in FREE_PLAYS):
        if are_free:
            chips = card_chips(tuple(FREE_PLAYS[logged.action] for logged in group))
            lines.append(fill("matches/ex/log/free.html", chips=chips))
        else:
            lines += [_line(act, tiles_in(act, board)) for _, board, act in group if act != "end"]
    return SafeString("".join(lines)) or fragment("matches/ex/log/passed.html")


@cached_text(maxsize=2048)
def _line(action: str, tiles: tuple[int, ...]) -> SafeString:
    verb, what, _ = parse(action)
    return render_compact(
        "matches/ex/log/action.html",
        verb=verb,
        picture=arrow(what) if verb == "slide" else card_chip(what),
        made=tiles if verb == "slide" else (),
        words=words.action_in_log(action, tiles),
    )
