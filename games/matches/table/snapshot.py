"""The whole table for one kind of viewer: a seat, or the spectators.

A snapshot is a row of elements, each of which replaces the one with its id in the page. They are
joined as strings, from kept pieces, because a template of this size takes milliseconds.
"""

import json
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games import drawing
from games.matches.models import Match
from games.matches.state import CLAIM_MS, State
from games.matches.table import pieces, words
from games.matches.table.words import Names
from games.rules.ex.cards import CARDS, Target
from games.rules.ex.views import View
from games.rules.refusals import MATCH_OVER, Refusal

_NO_ENDING = '<div id="ending" hidden></div>'
_DIRECTIONS = ("up", "left", "right", "down")


def names_in(match: Match) -> Names:
    return [format_html("<bdi>{}</bdi>", str(seat)) for seat in match.seats.all()]


def times(state: State, seat: int | None, now: int) -> dict[str, Any]:
    """What the browser counts down, in milliseconds from now."""
    calls_off_at = state.calls_off_at
    left_at = state.away_since[1 - seat] if seat is not None and state.is_running else None
    return {
        "clocks": state.clocks_at(now),
        "running": state.position.turn if state.is_running else None,
        "call_off": None if calls_off_at is None else max(0, calls_off_at - now),
        "claim": None if left_at is None else max(0, left_at + CLAIM_MS - now),
    }


def parts(state: State, seat: int | None, names: Names, now: int) -> dict[str, str]:
    """By id, with `_` for `-`. Once the match is over, `ending` replaces the last of them."""
    view = state.view(seat)
    why_not = _why_not_act(state, view)
    step = "" if why_not else words.next_step(view)
    return {
        "pulse": _pulse(state, view, step, now),
        "board": _board(state, view, why_not),
        "status": f'<p id="status" role="status">{words.status(state, view, names)}</p>',
        "seat_0": _seat(state, view, 0),
        "seat_1": _seat(state, view, 1),
        "cards_0": _cards(view, 0),
        "cards_1": _cards(view, 1),
        "purse": pieces.template(
            "purse", energy=view.energy, moves=view.moves, is_theirs=seat == 1 - view.turn
        ),
        "pad": _pad(view, why_not),
        "played": f'<ul id="played">{"".join(map(pieces.played_card, view.in_play))}</ul>',
        "controls": pieces.template(
            "controls",
            why_not=why_not,
            has_free=step == "free",
            is_spent=step == "end",
            is_idle=not view.in_play,
        ),
        "hand": f'<ul id="hand">{_hand(view, why_not)}</ul>',
        "shop": f'<ul id="shop">{_shop(view, why_not)}</ul>',
        "log": f'<div id="log">{words.log(view, names)}</div>',
        "exits": pieces.template(
            "exits",
            is_playing=seat is not None and not state.is_over,
            can_call_off=not all(state.acted),
        ),
        "ending": _NO_ENDING,
    }


def ending(match: Match, state: State, seat: int | None) -> SafeString:
    """The end screen. Unlike the other parts it may query, for the ratings."""
    view, names = state.view(seat), names_in(match)
    order = (1, 0) if seat == 1 else (0, 1)
    seats = list(match.seats.all())
    context = {
        "match": match,
        "state": state,
        "seat": seat,
        "headline": SafeString(words.headline(view, names)),
        "reason": SafeString(words.reason(state, view, names)),
        "has_won": view.result is not None and seat is not None and view.result.winner == seat,
        "sides": view.revealed and [(seats[number], view.revealed[number]) for number in order],
        "opponent": names[order[1]],
        "is_opponent_here": state.away_since[order[1]] is None,
    }
    return render_to_string("matches/table/ending.html", context)


def _why_not_act(state: State, view: View) -> str | None:
    if state.is_over:
        return _said(MATCH_OVER)
    is_open = state.is_running or view.seat is None
    return _said(view.why_not_act() if is_open else Refusal("not_started"))


def _said(refusal: Refusal | None) -> str | None:
    return words.explain(refusal) if refusal else None


def _pulse(state: State, view: View, step: str, now: int) -> str:
    """What the scripts need beside the board: the times, and the last action to animate."""
    pulse = times(state, view.seat, now) | {
        "seat": view.seat,
        "step": step,
        "rematch": state.rematch,
    }
    if view.history:
        seat, board, action = view.history[-1]
        pulse |= {"by": seat, "last": action}
        if action.startswith("slide"):
            pulse["destinations"] = pieces.destinations(board, action.removeprefix("slide "))
    # Nothing in it is a player's text, so it holds no apostrophe or ampersand.
    return f"<div id=\"pulse\" hidden data-pulse='{json.dumps(pulse)}'></div>"


def _board(state: State, view: View, why_not: str | None) -> str:
    if state.is_over:
        turn = "over"
    elif view.seat is None:
        turn = "watching"
    else:
        turn = "you" if view.seat == view.turn else "opponent"
    plans = pieces.plans(view.board) if view.moves and not why_not else ""
    return (
        '<div id="board" class="board swipe" role="table" aria-label="Board"'
        f' data-cells="{drawing.commas(view.board)}" data-version="{state.version}"'
        f' data-turn="{turn}" data-plans="{plans}">{pieces.board_rows(view.board)}</div>'
    )


def _seat(state: State, view: View, seat: int) -> str:
    score = view.revealed[seat].score.total if view.revealed else None
    if seat == view.seat:
        score = view.score
    if score is not None:
        note = f'Score <b class="score">{score}</b>'
    else:
        note = "No result" if state.is_over else "Score hidden"
    if seat != view.seat and not state.is_over:
        note = pieces.template("link", is_here=state.away_since[seat] is None)
    return f'<p id="seat-{seat}" class="seat-note">{note}</p>'


def _cards(view: View, seat: int) -> str:
    owned = "".join([pieces.owned_card(card, count) for card, count in view.owned[seat].items()])
    return (
        f'<div id="cards-{seat}">{pieces.piles(view.piles[seat])}'
        f'<ul class="owned" aria-label="Cards owned">{owned}</ul></div>'
    )


def _pad(view: View, why_not: str | None) -> str:
    ways = tuple((way, why_not or _said(view.why_not_slide(way))) for way in _DIRECTIONS)
    return pieces.template("pad", ways=ways)


def _hand(view: View, why_not: str | None) -> str:
    if view.seat is None:
        return pieces.CARD_BACK * view.piles[view.turn].hand
    cards = []
    for card in view.hand:
        refusal = why_not or _said(view.why_not_play(card))
        if refusal or CARDS[card].target is Target.NONE:
            cards.append(pieces.hand_card(card, refusal, (), ()))
        else:
            aims, locks = tuple(view.targets(card)), tuple(view.locking_targets(card))
            cards.append(pieces.hand_card(card, None, aims, locks))
    return "".join(cards)


def _shop(view: View, why_not: str | None) -> str:
    shop = view.shop
    return "".join(
        [
            pieces.shop_card(card, stock, why_not or _said(view.why_not_buy(card)))
            for card, stock in shop.items()
        ]
    )
