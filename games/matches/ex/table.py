"""EX-2048's parts of the table: the hand, the shop, the log and the cards that each side owns."""

from typing import Any

from django.utils.safestring import SafeString

from games.drawing import icon
from games.matches.ex import words
from games.matches.ex.cards import card_chip, card_face
from games.matches.ex.snapshot import Cards, HandCard, LogLine, LogTurn, ShopCard, snapshot_of
from games.matches.table import words as table_words
from games.matches.table.base import Table
from games.matches.table.snapshot import GameSnapshot, Snapshot
from games.rules.board import Cells
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS
from games.rules.refusals import Refusal
from games.text_cache import cached_text, fill, fragment, render_compact


class ExTable(Table):
    page_template = "matches/ex/page.html"
    ending_template = "matches/ex/ending.html"

    def snapshot(self, view: Any, why_not_act: Refusal | None) -> GameSnapshot:
        return snapshot_of(view, why_not_act)

    def parts(self, snapshot: Snapshot) -> dict[str, SafeString]:
        cards: Cards = snapshot.play.details
        return {
            "resources": fragment(
                "matches/ex/resources.html",
                energy=cards.energy,
                moves=cards.moves,
                are_theirs=snapshot.seat not in (None, snapshot.turn),
            ),
            "controls": fragment(
                "matches/ex/controls.html",
                why_not=_explain(snapshot.why_not_act),
                step=snapshot.play.step,
                is_idle=not cards.in_play,
            ),
            "played": _list("played", [_played_card(card) for card in cards.in_play]),
            "hand": _hand(snapshot, cards),
            "shop": _shop(cards.shop),
            "log": _log(snapshot, cards.log),
            "collection_0": _collection(snapshot, cards, 0),
            "collection_1": _collection(snapshot, cards, 1),
        }

    def explain(self, refusal: Refusal) -> str | None:
        return words.explain(refusal) if refusal.code in words.REFUSALS else None

    def action_by(self, name: SafeString | None, action: str, board: Cells) -> SafeString:
        return words.action_by(name, action, board)


def _explain(refusal: Refusal | None) -> str | None:
    return table_words.explain("ex", refusal) if refusal else None


def _list(element_id: str, items: list[SafeString]) -> SafeString:
    return fill("matches/ex/list.html", id=element_id, items=items)


@cached_text(maxsize=64)
def _played_card(card: str) -> SafeString:
    return render_compact("matches/ex/played_card.html", card=card)


def _hand(snapshot: Snapshot, cards: Cards) -> SafeString:
    if snapshot.seat is None:
        back = fragment("matches/ex/hidden_card.html")
        return _list("hand", [back] * cards.piles[snapshot.turn].hand)
    return _list("hand", [_hand_card(card) for card in cards.hand])


def _hand_card(card: HandCard) -> SafeString:
    if not card.aims:
        return _unaimed_card(card)
    aims, locks = (
        ",".join(" ".join(map(str, cells)) for cells in choices)
        for choices in (card.aims, card.locks)
    )
    return fill(
        "matches/ex/aimed_card.html",
        card=card.id,
        target=CARDS[card.id].target,
        aims=aims,
        locks=locks,
        face=card_face(card.id),
    )


@cached_text(maxsize=512)
def _unaimed_card(card: HandCard) -> SafeString:
    why_not = _explain(card.why_not)
    return render_compact("matches/ex/hand_card.html", card=CARDS[card.id], why_not=why_not)


def _shop(shop: tuple[ShopCard, ...]) -> SafeString:
    return _list("shop", [_shop_card(card) for card in shop])


@cached_text(maxsize=4096)
def _shop_card(card: ShopCard) -> SafeString:
    return render_compact("matches/ex/shop_card.html", card=card, why_not=_explain(card.why_not))


def _collection(snapshot: Snapshot, cards: Cards, seat: int) -> SafeString:
    whose = "your" if seat == snapshot.seat else "their"
    return fill(
        "matches/ex/collection.html",
        seat=seat,
        heading=fill(f"matches/ex/{whose}_cards.html", name=snapshot.names[seat]),
        owned=[_owned_card(card, count) for card, count in cards.owned[seat].items()],
        **cards.piles[seat]._asdict(),
    )


@cached_text(maxsize=512)
def _owned_card(card: str, count: int) -> SafeString:
    return render_compact("matches/ex/owned_card.html", card=card, count=count)


def _log(snapshot: Snapshot, log: tuple[LogTurn, ...]) -> SafeString:
    turns = [
        fill(
            f"matches/ex/log/{'your' if seat == snapshot.seat else 'their'}_turn.html",
            name=snapshot.names[seat],
            lines=[_log_line(line) for line in lines] or fragment("matches/ex/log/passed.html"),
        )
        for seat, lines in log
    ]
    return fill("matches/ex/log/log.html", turns=turns or fragment("matches/ex/log/empty.html"))


@cached_text(maxsize=4096)
def _log_line(line: LogLine) -> SafeString:
    if line.free_cards:
        return fill("matches/ex/log/free.html", chips=[card_chip(card) for card in line.free_cards])
    verb, what, _ = parse(line.action)
    return fill(
        "matches/ex/log/action.html",
        picture=icon(what) if verb == "slide" else card_chip(what),
        words=words.action_in_log(line.action, line.tiles),
    )
