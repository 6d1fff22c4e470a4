"""What the table says in every game, in whole sentences."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.matches import registry
from games.matches.state import MAX_ACTIONS
from games.matches.table.snapshot import Snapshot
from games.rules.refusals import Refusal
from games.rules.results import Reason
from games.rules.seats import other
from games.text_cache import fill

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
    "not_an_action": "That is not an action.",
    "malformed_action": "An action needs its text and the version that it is for.",
    "unknown_message": "That message means nothing here.",
}

# Each is said to the player whom it is about, or else with their name.
_REASONS = {
    Reason.WIN_CARD: ("You bought the Win card.", "{name} bought the Win card."),
    Reason.TIMEOUT: ("You ran out of time.", "{name} ran out of time."),
    Reason.RESIGNED: ("You resigned.", "{name} resigned."),
    Reason.LEFT: (
        "You left the match, which counts as resigning.",
        "{name} left the match, which counts as resigning.",
    ),
    Reason.CALLED_OFF: (
        "You called the match off. There is no result.",
        "{name} called the match off. There is no result.",
    ),
    Reason.LAPSED: (
        "You didn’t open the match in time. There is no result.",
        "{name} didn’t open the match in time. There is no result.",
    ),
    Reason.IDLE: (
        "You made no first action within 45 seconds. There is no result.",
        "{name} made no first action within 45 seconds. There is no result.",
    ),
    Reason.ABANDONED: (
        "You left the match paused for two weeks. There is no result.",
        "{name} left the match paused for two weeks. There is no result.",
    ),
}

# The scores decide these. Each is said of a win, or else of a draw.
_REASONS_BY_SCORE = {
    Reason.LOCKED: (
        "The board locked, so the higher score wins.",
        "The board locked with the scores level.",
    ),
    Reason.TOO_LONG: (
        "The match reached {limit} actions, so the higher score wins.",
        "The match reached {limit} actions with the scores level.",
    ),
}


def explain(game: str, refusal: Refusal) -> str:
    own = registry.get(game).table.explain(refusal)
    return own or REFUSALS[refusal.code].format(**dict(refusal.params))


def name_of(snapshot: Snapshot, seat: int) -> SafeString:
    """A player's name, fit to go in a sentence whichever way its letters run."""
    return fill("matches/table/name.html", name=snapshot.names[seat])


def headline(snapshot: Snapshot) -> SafeString:
    assert snapshot.result
    winner = snapshot.result.winner
    if winner is None:
        return SafeString("Match called off" if snapshot.result.is_called_off else "A draw")
    sentence = "You win" if winner == snapshot.seat else "{name} wins"
    return format_html(sentence, name=name_of(snapshot, winner))


def reason(snapshot: Snapshot) -> SafeString:
    assert snapshot.result
    winner, why = snapshot.result
    if why in _REASONS_BY_SCORE:
        of_a_win, of_a_draw = _REASONS_BY_SCORE[why]
        return format_html(of_a_draw if winner is None else of_a_win, limit=f"{MAX_ACTIONS:,}")
    if winner is None:
        assert snapshot.blamed is not None
        about = snapshot.blamed
    else:
        about = winner if why is Reason.WIN_CARD else other(winner)
    to_them, to_others = _REASONS[why]
    sentence = to_them if about == snapshot.seat else to_others
    return format_html(sentence, name=name_of(snapshot, about))
