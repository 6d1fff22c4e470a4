"""Solo play's refusals in words, and the HTTP error that each one is."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from games.solo.refusals import Refusal, Refused

_FORBIDDEN = {
    Refusal.STAFF_ONLY: _("Only the site’s staff can try out a board."),
    Refusal.ROUND_LOCKED: _("Round %(number)s opens when you clear the one before it."),
    Refusal.DAY_TO_COME: _("That day hasn’t come yet. Each board opens at midnight UTC."),
    Refusal.DAY_OVER: _("That day is over. Its board joins the archive at 02:00 UTC."),
    Refusal.DAY_STILL_COUNTS: _("This board can still count, so it isn’t open for practice yet."),
    Refusal.STILL_PLAYED: _("This game isn’t finished yet."),
    Refusal.NO_MOMENT_CHOSEN: _("Open a replay or a review, and choose “Play from here”."),
    Refusal.NOT_YOURS: _("That game isn’t yours, or is gone. Reload the page."),
    Refusal.OTHER_PLAYER: _(
        "Someone else is logged in now. Log in again to carry on, or reload to play as them."
    ),
}
_SENTENCES = _FORBIDDEN | {
    Refusal.NO_SUCH_BOARD: _("That round has been removed. Your stars stand."),
    Refusal.BAD_TICKET: _("This board wasn’t dealt here. Reload the page."),
    Refusal.RUN_OVER: _("This game is over."),
    Refusal.TIME_UP: _("Time is up."),
    Refusal.NO_UNDO: _("Undo is for Classic and Easy only."),
    Refusal.AT_ORIGIN: _("You are back at the move where this run began."),
    Refusal.NO_SUCH_MOMENT: _("Choose a moment before the end of the game."),
    Refusal.NO_WIN: _("There is no win to go on from."),
    Refusal.NO_RESTART: _("This game has one attempt, and can’t be started again."),
    Refusal.MOVED_ON: _("This game moved on in another tab. Here is the latest board."),
    Refusal.BOARD_CHANGED: _("This round has just been changed. Here is its new board."),
    Refusal.SECOND_ATTEMPT: _(
        "Your account had already begun this Daily Board, so that attempt is the one that counts. "
        "Here it is."
    ),
}


def sentence(code: Refusal, **params: object) -> str:
    return _SENTENCES[code] % params


def status_of(code: Refusal) -> int:
    return 403 if code in _FORBIDDEN else 400


def http_error(refused: Refused) -> Exception:
    if refused.code is Refusal.NO_SUCH_BOARD:
        return Http404()
    error = PermissionDenied if refused.code in _FORBIDDEN else BadRequest
    return error(sentence(refused.code, **refused.params))


@contextmanager
def as_http_errors() -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise http_error(refused) from None
