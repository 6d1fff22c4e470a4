"""The sentences that all games share: refusals, slides and endings."""

from typing import TYPE_CHECKING, NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.html.text_cache import cached_text, fill
from games.matches.history import MAX_ACTIONS
from games.matches.table.snapshot import Snapshot
from games.rules.refusals import Refusal
from games.rules.results import Reason
from games.rules.seats import other

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Sentences(NamedTuple):
    """The sentences for one kind of action. They omit points, as counting is part of the game."""

    in_log: "StrOrPromise"
    by_you: "StrOrPromise"
    by_name: "StrOrPromise"

    def by(self, name: str | None, **params: object) -> SafeString:
        """With no name, the reader took the action."""
        return format_html(str(self.by_you if name is None else self.by_name), name=name, **params)


SLIDES = {
    "slide up": Sentences(_("Slid up"), _("You slid up"), _("{name} slid up")),
    "slide right": Sentences(_("Slid right"), _("You slid right"), _("{name} slid right")),
    "slide down": Sentences(_("Slid down"), _("You slid down"), _("{name} slid down")),
    "slide left": Sentences(_("Slid left"), _("You slid left"), _("{name} slid left")),
}

REFUSALS = {
    "match_over": _("The match is over."),
    "not_your_turn": _("It is not your turn."),
    "watching": _("You are watching this match."),
    "not_started": _("The match starts when both players have it open."),
    "stale": _("The match had already moved on, so that was not played."),
    "too_late_to_call_off": _("Both of you have played, so it is too late to call the match off."),
    "too_soon_to_claim": _("You can claim the win once your opponent has been gone for a minute."),
    "not_over": _("Finish this match first."),
    "no_rematch_in_a_league": _("In a league, two players meet only once."),
    "cannot_play_here": _("One of you can no longer play here."),
    "already_playing": _("%(name)s is already in a match."),
    "no_room_by_days": _("%(name)s has %(most)s matches by days. One of them must end first."),
    "not_welcome": _("%(name)s isn’t taking challenges from you."),
    "too_many_challenges": _("Too many challenges. Try again in %(minutes)s min."),
    "too_many_practice_matches": _(
        "Too many new matches against bots. Try again in %(minutes)s min."
    ),
    "still_being_played": _("This match is still being played."),
    "no_such_moment": _("Choose a moment before the end of the match."),
    "no_hints": _("Hints are only for practice against a bot that was started with them."),
    "too_many_hints": _("Too many hints. Try again in a minute."),
    "hint_failed": _("There is no hint just now. Try again in a moment."),
    "not_an_action": _("That is not an action."),
    "malformed_action": _("An action needs its text and the version that it is for."),
    "unknown_message": _("That message means nothing here."),
    # Refusals in the lobby
    "offer_gone": _("That offer has just been taken or withdrawn."),
    "own_offer": _("That offer is your own."),
    "you_are_playing": _("You are already in a match. Finish that one first."),
    "sender_is_playing": _("%(name)s is in another match. Try again when it is over."),
    "rematch_gone": _("That rematch is no longer on offer."),
    "you_have_no_room_by_days": _("You have %(most)s matches by days. Finish one of them first."),
    "too_many_open_challenges": _("You have %(most)s challenges open. Cancel one of them first."),
    "days_need_a_challenge": _("A match by days starts with “Challenge a friend”."),
    "not_an_opponent": _("Without a link, you can challenge only someone you have played."),
}

# The first sentence is for the player whom it is about, and the second for everyone else.
_REASONS = {
    Reason.WIN_CARD: (_("You bought the Win card."), _("{name} bought the Win card.")),
    Reason.TIMEOUT: (_("You ran out of time."), _("{name} ran out of time.")),
    Reason.RESIGNED: (_("You resigned."), _("{name} resigned.")),
    Reason.LEFT: (
        _("You left the match, which counts as resigning."),
        _("{name} left the match, which counts as resigning."),
    ),
    Reason.CALLED_OFF: (
        _("You called the match off. There is no result."),
        _("{name} called the match off. There is no result."),
    ),
    Reason.LAPSED: (
        _("You didn’t open the match in time. There is no result."),
        _("{name} didn’t open the match in time. There is no result."),
    ),
    Reason.IDLE: (
        _("You made no first action within 45 seconds. There is no result."),
        _("{name} made no first action within 45 seconds. There is no result."),
    ),
    Reason.ABANDONED: (
        _("You left the match paused for two weeks. There is no result."),
        _("{name} left the match paused for two weeks. There is no result."),
    ),
}

_REASONS_BY_DAYS = _REASONS | {
    Reason.IDLE: (
        _("You didn’t take your first turn in time. There is no result."),
        _("{name} didn’t take their first turn in time. There is no result."),
    ),
}

# The scores decide these endings. The first sentence is for a win, and the second for a draw.
_REASONS_BY_SCORE = {
    Reason.LOCKED: (
        _("The board locked, so the higher score wins."),
        _("The board locked with the scores level."),
    ),
    Reason.TOO_LONG: (
        _("The match reached {limit} actions, so the higher score wins."),
        _("The match reached {limit} actions with the scores level."),
    ),
}


def explain(refusal: Refusal) -> str:
    return str(REFUSALS[refusal.code]) % dict(refusal.params)


def days_a_turn(days: int) -> str:
    return ngettext("%(days)s day a turn", "%(days)s days a turn", days) % {"days": days}


@cached_text(maxsize=2048)
def action_by(name: SafeString | None, action: str) -> SafeString:
    """Who took an action, for a game that has no sentences of its own."""
    if action in SLIDES:
        return SLIDES[action].by(name)
    sentence = gettext("You played {action}") if name is None else gettext("{name} played {action}")
    return format_html(sentence, name=name, action=action)


def isolated(name: object) -> SafeString:
    """A name in `<bdi>`, so that right-to-left letters can't reorder the sentence around it."""
    return fill("matches/table/parts/name.html", name=name)


def name_of(snapshot: Snapshot, seat: int) -> SafeString:
    return isolated(snapshot.names[seat])


def earlier_player(seat: int) -> SafeString:
    """Whoever had the seat before “Play from here”, which copies actions but no names."""
    return isolated(gettext("Player %(number)s") % {"number": seat + 1})


def headline(snapshot: Snapshot) -> SafeString:
    assert snapshot.result
    winner = snapshot.result.winner
    if winner is None:
        is_called_off = snapshot.result.is_called_off
        return SafeString(gettext("Match called off") if is_called_off else gettext("A draw"))
    sentence = gettext("You win") if winner == snapshot.seat else gettext("{name} wins")
    return format_html(sentence, name=name_of(snapshot, winner))


def reason(snapshot: Snapshot) -> SafeString:
    assert snapshot.result
    winner, why = snapshot.result
    if why in _REASONS_BY_SCORE:
        of_a_win, of_a_draw = _REASONS_BY_SCORE[why]
        limit = intcomma(MAX_ACTIONS)
        return format_html(str(of_a_draw if winner is None else of_a_win), limit=limit)
    if winner is None:
        assert snapshot.blamed is not None
        about = snapshot.blamed
    else:
        about = winner if why is Reason.WIN_CARD else other(winner)
    to_them, to_others = (_REASONS_BY_DAYS if snapshot.days else _REASONS)[why]
    sentence = to_them if about == snapshot.seat else to_others
    return format_html(str(sentence), name=name_of(snapshot, about))
