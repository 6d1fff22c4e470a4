"""Solo play's refusals in words, and the HTTP error that each one is."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from games.rules.refusals import Refused

FORBIDDEN = {
    "staff_only": _("Only the site’s staff can try out a board."),
    "round_locked": _("Round %(number)s opens when you clear the one before it."),
    "day_to_come": _("That day hasn’t come yet. Each board opens at midnight UTC."),
    "day_over": _("That day is over. Its board joins the archive at 02:00 UTC."),
    "day_still_counts": _("This board can still count, so it isn’t open for practice yet."),
    "still_played": _("This game isn’t finished yet."),
    "no_moment_chosen": _("Open a replay or a review, and choose “Play from here”."),
    "not_yours": _("That game isn’t yours, or is gone. Reload the page."),
    "other_player": _(
        "Someone else is logged in now. Log in again to carry on, or reload to play as them."
    ),
}
_SENTENCES = FORBIDDEN | {
    "no_such_board": _("That round has been removed. Your stars stand."),
    "bad_ticket": _("This board wasn’t dealt here. Reload the page."),
    "bad_upload": _("The server couldn’t read it."),
    "bad_deal": _("Its board wasn’t dealt by this site."),
    "no_replay": _("Its moves don’t lead to the board that it shows."),
    "round_changed": _("Its round has been changed since."),
    "game_gone": _("The game that it went on from has been deleted."),
    "upload_too_long": _("It has more than %(most)s moves."),
    "run_over": _("This game is over."),
    "time_up": _("Time is up."),
    "no_undo": _("Undo is for endless games only."),
    "no_coach": _("The coach gives no advice in this game."),
    "at_origin": _("You are back at the move where this run began."),
    "no_such_moment": _("Choose a moment before the end of the game."),
    "no_win": _("There is no win to go on from."),
    "no_restart": _("This game has one attempt, and can’t be started again."),
    "moved_on": _("This game moved on in another tab. Here is the latest board."),
    "board_changed": _("This round has just been changed. Here is its new board."),
    "second_attempt": _(
        "Your account had already begun this Daily Board, so that attempt is the one that counts. "
        "Here it is."
    ),
    "too_many_drafts": _(
        "You have %(most)s drafts, which is the most. Delete one under “Your rounds”, in another "
        "tab, and then try again."
    ),
    "too_many_rounds": _(
        "You have published %(most)s rounds, which is the most. Delete one under “Your rounds”, "
        "and then try again."
    ),
}


def sentence(code: str, **params: object) -> str:
    return _SENTENCES[code] % params


def http_error(refused: Refused) -> Exception:
    if refused.code == "no_such_board":
        return Http404()
    error = PermissionDenied if refused.code in FORBIDDEN else BadRequest
    return error(sentence(refused.code, **refused.params))


@contextmanager
def as_http_errors() -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise http_error(refused) from None
