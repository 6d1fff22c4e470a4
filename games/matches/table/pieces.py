"""The small parts of the table. Each is drawn once and kept, since every action redraws them."""

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games import drawing
from games.matches.ex import cards
from games.rules.board import Cells, slide
from games.rules.ex.actions import Aim
from games.rules.ex.cards import CARDS
from games.rules.ex.views import PileSizes
from games.text_cache import cached_text

CARD_BACK = '<li><span class="card-back"></span></li>'


@cached_text(maxsize=2048)
def template(name: str, **context: object) -> str:
    return " ".join(render_to_string(f"matches/table/{name}.html", context).split())


def _refusal(why_not: str | None) -> str:
    return format_html(' aria-disabled="true" title="{}"', why_not) if why_not else ""


def _listed(aims: tuple[Aim, ...]) -> str:
    return ",".join(" ".join(map(str, cells)) for cells in aims)


@cached_text(maxsize=1024)
def hand_card(card: str, why_not: str | None, aims: tuple[Aim, ...], locks: tuple[Aim, ...]) -> str:
    return format_html(
        '<li data-card="{0}"><button type="button" class="card" data-action="play {0}"'
        ' data-target="{1}" data-aims="{2}" data-locks="{3}"{4}>{5}</button></li>',
        card,
        CARDS[card].target,
        _listed(aims),
        _listed(locks),
        _refusal(why_not),
        cards.card_face(card),
    )


@cached_text(maxsize=4096)
def shop_card(card: str, stock: int, why_not: str | None) -> str:
    return format_html(
        '<li><button type="button" class="card" data-action="buy {}"{}>{}</button></li>',
        card,
        _refusal(why_not),
        cards.shop_face(card, stock),
    )


@cached_text(maxsize=128)
def played_card(card: str) -> str:
    return format_html('<li data-card="{}">{}</li>', card, cards.card_chip(card))


@cached_text(maxsize=128)
def owned_card(card: str, count: int) -> str:
    return format_html("<li>{}<b>{}</b></li>", cards.card_chip(card), count)


@cached_text(maxsize=4096)
def piles(sizes: PileSizes) -> str:
    return format_html(
        '<p class="piles"><span>Hand <b>{}</b></span> <span>Deck <b>{}</b></span>'
        " <span>Discard <b>{}</b></span></p>",
        *sizes,
    )


@cached_text(maxsize=256)
def board_rows(cells: Cells) -> SafeString:
    return drawing.rows(cells)


@cached_text(maxsize=512)
def plans(cells: Cells) -> str:
    return drawing.plans(cells)


def destinations(cells: Cells, direction: str) -> str:
    return drawing.commas(slide(cells, direction).destinations)
