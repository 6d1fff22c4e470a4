"""EX-2048's parts of the table: the hand, the shop, the log and the cards that each side owns."""

from django.utils.safestring import SafeString

from games.html.drawing import arrow
from games.html.text_cache import cached_text, fill, fragment, render_compact, render_each
from games.matches.ex import hints, words
from games.matches.ex.cards import card_chip, card_face, shop_face
from games.matches.ex.snapshot import (
    Budget,
    Cards,
    HandCard,
    LogLine,
    LogTurn,
    ShopCard,
    snapshot_of,
)
from games.matches.table.base import Table
from games.matches.table.snapshot import Snapshot
from games.rules.ex.actions import Aim, parse
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Pile
from games.rules.refusals import Refusal


class ExTable(Table):
    page_template = "matches/ex/page.html"
    ending_template = "matches/ex/ending.html"
    snapshot = staticmethod(snapshot_of)
    explain = staticmethod(words.explain)
    action_by = staticmethod(words.action_by)
    hint_steps = staticmethod(hints.steps)

    def parts(self, snapshot: Snapshot) -> dict[str, SafeString]:
        cards: Cards = snapshot.play.details
        return {
            "resources": fragment(
                "matches/ex/parts/resources.html",
                energy=cards.energy,
                moves=cards.moves,
                are_theirs=snapshot.seat not in (None, snapshot.turn),
            ),
            "controls": _controls(snapshot.why_not_act, snapshot.play.step, not cards.in_play),
            "played": _played(cards.in_play),
            "hand": _hand(snapshot, cards),
            "shop": _list("shop", render_each(_shop_card, cards.shop)),
            # The opening lasts until both players have acted, as does the right to call off.
            **_shop_notes(cards.budget, cards.win_price, snapshot.can_call_off),
            "log": _log(snapshot, cards.log),
            "collection_0": _collection(snapshot, cards, 0),
            "collection_1": _collection(snapshot, cards, 1),
        }


def _explain(refusal: Refusal | None) -> str | None:
    return ExTable().sentence_for(refusal) if refusal else None


def _list(element_id: str, items: SafeString | list[SafeString]) -> SafeString:
    return fill("matches/ex/parts/list.html", id=element_id, items=items)


@cached_text(maxsize=256)
def _controls(why_not_act: Refusal | None, step: str, is_idle: bool) -> SafeString:
    why_not = _explain(why_not_act)
    return render_compact(
        "matches/ex/parts/controls.html", why_not=why_not, step=step, is_idle=is_idle
    )


@cached_text(maxsize=1024)
def _played(in_play: Pile) -> SafeString:
    cards = [fragment("matches/ex/parts/played_card.html", card=card) for card in in_play]
    return _list("played", cards)


def _hand(snapshot: Snapshot, cards: Cards) -> SafeString:
    if snapshot.seat is None:
        return fragment(
            "matches/ex/parts/hidden_hand.html", cards=range(cards.piles[snapshot.turn].hand)
        )
    return _list("hand", render_each(_hand_card, cards.hand))


@cached_text(maxsize=2048)
def _hand_card(card: HandCard) -> SafeString:
    return fill(
        "matches/ex/parts/hand_card.html",
        card=card.id,
        target=CARDS[card.id].target,
        aims=_listed(card.aims),
        locks=_listed(card.locks),
        disabled=_disabled(card.why_not),
        face=card_face(card.id),
    )


@cached_text(maxsize=1024)
def _disabled(why_not: Refusal | None) -> SafeString:
    return render_compact("matches/ex/parts/disabled.html", why_not=_explain(why_not))


def _listed(aims: tuple[Aim, ...]) -> str:
    return ",".join(" ".join(map(str, cells)) for cells in aims)


@cached_text(maxsize=4096)
def _shop_card(card: ShopCard) -> SafeString:
    return fill(
        "matches/ex/shop/shop_card.html",
        card=card.id,
        disabled=_disabled(card.why_not),
        reach=SafeString(" in-reach" if card.is_in_reach else ""),
        face=shop_face(card.id, card.stock),
    )


@cached_text(maxsize=1024)
def _shop_notes(
    budget: Budget | None, win_price: int | None, is_opening: bool
) -> dict[str, SafeString]:
    return {
        "budget": fragment("matches/ex/shop/budget.html", budget=budget),
        "win_price": fragment("matches/ex/shop/win_price.html", price=win_price),
        "win_notice": fragment("matches/ex/shop/win_notice.html", price=is_opening and win_price),
    }


def _collection(snapshot: Snapshot, cards: Cards, seat: int) -> SafeString:
    hand, deck, discard = cards.piles[seat]
    name = None if seat == snapshot.seat else snapshot.names[seat]
    return fill(
        "matches/ex/parts/collection.html",
        seat=seat,
        heading=fragment("matches/ex/parts/collection_heading.html", name=name),
        hand=hand,
        deck=deck,
        discard=discard,
        owned=render_each(_owned_card, cards.owned[seat].items()),
    )


@cached_text(maxsize=512)
def _owned_card(owned: tuple[str, int]) -> SafeString:
    card, count = owned
    return render_compact(
        "matches/ex/parts/owned_card.html", card=card, name=words.CARD_WORDS[card].name, count=count
    )


def _log(snapshot: Snapshot, log: list[LogTurn]) -> SafeString:
    turns = [
        _log_turn(None if seat == snapshot.seat else snapshot.names[seat], lines)
        for seat, lines in log
    ]
    return fill("matches/ex/log/log.html", turns=turns or fragment("matches/ex/log/empty.html"))


@cached_text(maxsize=4096)
def _log_turn(name: str | None, lines: tuple[LogLine, ...]) -> SafeString:
    return fill(
        "matches/ex/log/your_turn.html" if name is None else "matches/ex/log/their_turn.html",
        name=name,
        lines=render_each(_log_line, lines) or fragment("matches/ex/log/passed.html"),
    )


@cached_text(maxsize=4096)
def _log_line(line: LogLine) -> SafeString:
    if line.free_cards:
        return fill("matches/ex/log/free.html", chips=[card_chip(card) for card in line.free_cards])
    verb, what, _ = parse(line.action)
    return render_compact(
        "matches/ex/log/action.html",
        verb=verb,
        picture=arrow(what) if verb == "slide" else card_chip(what),
        made=line.tiles if verb == "slide" else (),
        words=words.action_in_log(line.action, line.tiles),
    )
