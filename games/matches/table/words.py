"""What the table says: the log, the status line, the next step and why a match ended."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.html import format_html

from games import drawing
from games.matches.ex import cards, words
from games.matches.state import State
from games.rules.board import Cells
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS, Target
from games.rules.ex.views import View, next_free_card
from games.rules.refusals import Refusal
from games.rules.results import Reason
from games.rules.seats import LoggedAction
from games.text_cache import cached_text

Names = Sequence[str]
"""Per seat, as HTML."""

REFUSALS = {
    "match_over": "The match is over.",
    "not_your_turn": "It is not your turn.",
    "watching": "You are watching this match.",
    "not_started": "The match starts when both players have it open.",
    "stale": "The match had already moved on, so that was not played.",
    "too_late_to_call_off": "Both of you have played, so it is too late to call the match off.",
    "too_soon_to_claim": "You can claim the win once your opponent has been gone for a minute.",
    "not_over": "Finish this match first.",
    "cannot_play_here": "One of you can no longer play here.",
    "already_playing": "{name} is already in a match.",
    "too_many_practice_matches": "Too many new matches against bots. Try again in {minutes} min.",
    "malformed_action": "An action needs its text and the version that it is for.",
    "unknown_message": "That message means nothing here.",
}


def explain(refusal: Refusal) -> str:
    if refusal.code in words.REFUSALS:
        return words.explain(refusal)
    return REFUSALS[refusal.code].format(**dict(refusal.params))


_CELLS = (
    *("top left", "top centre", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom centre", "bottom right"),
)
_ON_TILES = {
    "multiply": "doubled the {}",
    "divide": "halved the {}",
    "remove": "removed the {}",
    "swap": "swapped the {} and the {}",
}
_FREE_PLAYS = {f"play {card.id}": card.id for card in CARDS.values() if card.is_free}
_LOG_LINES = 40


@cached_text(maxsize=2048)
def deed(action: str, board: Cells) -> str:
    """An action in the past tense, with no point figures."""
    verb, what, cells = parse(action)
    match verb:
        case "end":
            return "ended the turn"
        case "slide":
            return f"slid {what}"
        case "buy":
            return f"bought {words.CARD_WORDS[what].name}"
    if what in _ON_TILES:
        return _ON_TILES[what].format(*(board[cell] for cell in cells))
    return f"played {words.CARD_WORDS[what].name}" + "".join(f", {_CELLS[cell]}" for cell in cells)


@cached_text(maxsize=1024)
def _line(action: str, said: str) -> str:
    verb, what, _ = parse(action)
    picture = drawing.icon(what) if verb == "slide" else cards.card_chip(what)
    return format_html(
        '<li><i aria-hidden="true">{}</i>{}</li>', picture, said[0].upper() + said[1:]
    )


def _turn(entries: Sequence[LoggedAction]) -> str:
    lines = []
    for is_free, run in groupby(entries[-_LOG_LINES:], lambda entry: entry.action in _FREE_PLAYS):
        if is_free:
            chips = "".join([cards.card_chip(_FREE_PLAYS[entry.action]) for entry in run])
            lines.append(f'<li class="free">Played {chips}</li>')
        else:
            lines += [_line(text, deed(text, board)) for _, board, text in run if text != "end"]
    return "".join(lines) or "<li>Passed</li>"


def log(view: View, names: Names) -> str:
    turns = [
        f"<h3>{'You' if seat == view.seat else names[seat]}</h3><ol>{_turn(list(entries))}</ol>"
        for seat, entries in groupby(view.history, lambda entry: entry.seat)
    ]
    return "".join(turns) or '<p class="fine">The last two turns show here.</p>'


def status(state: State, view: View, names: Names) -> str:
    if state.is_over:
        return f"<b>{headline(view, names)}</b>"
    if not state.is_running:
        absent = [seat for seat in (0, 1) if state.away_since[seat] is not None]
        return f"<b>Waiting for {' and '.join(names[seat] for seat in absent)}</b>"
    last = view.history[-1] if view.history else None
    is_this_turn = last and last.seat == view.turn
    said = format_html("{}", deed(last.action, last.board)) if last and is_this_turn else ""
    if view.turn == view.seat:
        return "<b>Your turn</b>" + (f'<span class="unseen">. You {said}</span>' if said else "")
    return f"<b>{names[view.turn]}</b> {said or 'is on turn'}"


def next_step(view: View) -> str:
    """What the player on turn would most likely do next. It picks a beginner's prompt."""
    if next_free_card(view.hand):
        return "free"
    if any(
        CARDS[card].target is Target.EMPTY and not view.why_not_play(card) for card in view.hand
    ):
        return "place"
    if view.moves and any(not view.why_not_slide(way) for way in ("left", "right", "up", "down")):
        return "slide"
    return "buy" if view.energy and any(not view.why_not_buy(c) for c in view.shop) else "end"


def headline(view: View, names: Names) -> str:
    if view.result is None:
        return "Match called off"
    winner = view.result.winner
    if winner is None:
        return "A draw"
    return "You win" if winner == view.seat else f"{names[winner]} wins"


def reason(state: State, view: View, names: Names) -> str:
    def who(seat: int) -> str:
        return "You" if seat == view.seat else names[seat]

    assert state.result
    if state.result.reason is Reason.TOO_LONG:
        return "The match reached 5,000 actions, so the scores decide it."
    if state.blamed is not None:
        return {
            Reason.LAPSED: "{} didn’t open the match in time. There is no result.",
            Reason.IDLE: "{} made no first action within 45 seconds. There is no result.",
            Reason.CALLED_OFF: "{} called the match off. There is no result.",
            Reason.LEFT: "{} left the match, which counts as resigning.",
        }[state.result.reason].format(who(state.blamed))
    assert view.result
    winner = view.result.winner
    if winner is None:
        return "The board locked with the scores level."
    return {
        Reason.LOCKED: "The board locked, so the higher score wins.",
        Reason.TIMEOUT: f"{who(1 - winner)} ran out of time.",
        Reason.WIN_CARD: f"{who(winner)} bought the Win card.",
        Reason.RESIGNED: f"{who(1 - winner)} resigned.",
    }[view.result.reason]
