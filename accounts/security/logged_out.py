"""Why a browser is no longer logged in.

An ended session is deleted by the first request that meets it. Other windows ask later, so the
cause is kept in a cookie until the browser has a player again.
"""

from enum import StrEnum

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from accounts.security.cookies import set_private_cookie

_COOKIE = f"{settings.COOKIE_PREFIX}logged_out"
_A_DAY = 24 * 60 * 60


class Cause(StrEnum):
    LOGGED_OUT = "logged-out"
    DELETED = "deleted"
    SUSPENDED = "suspended"
    REINSTATED = "reinstated"
    NEW_PASSWORD = "new-password"


def sentence_for(cause: Cause) -> str:
    match cause:
        case Cause.LOGGED_OUT:
            return _("You were logged out. Log in to carry on.")
        case Cause.DELETED:
            return _(
                "You’re logged out, because your account or your games as a guest were deleted."
            )
        case Cause.SUSPENDED:
            return _(
                "You’ve been suspended, so you’re logged out. Ask whoever runs this site about it."
            )
        case Cause.REINSTATED:
            return _(
                "You were logged out by a suspension, which has been lifted. You can log in again."
            )
        case Cause.NEW_PASSWORD:
            return _(
                "You were logged out because your password was changed. Log in with the new one."
            )


def note(request: HttpRequest, cause: Cause) -> None:
    request.logged_out_by = cause  # type: ignore[attr-defined]


def cause_of(request: HttpRequest) -> Cause | None:
    """Why a visitor's session ended, if they had one lately."""
    if not hasattr(request, "user") or request.user.is_authenticated:
        return None
    try:
        return Cause(getattr(request, "logged_out_by", None) or request.COOKIES.get(_COOKIE, ""))
    except ValueError:
        # A cookie that names no session is left by one that has expired.
        return Cause.LOGGED_OUT if request.COOKIES.get(settings.SESSION_COOKIE_NAME) else None


def remember(request: HttpRequest, response: HttpResponseBase) -> None:
    cause = getattr(request, "logged_out_by", None)
    if not (cause or request.COOKIES.get(_COOKIE)) or not request.session.accessed:
        return
    if request.user.is_authenticated:
        response.delete_cookie(_COOKIE, samesite="Lax")
    elif cause:
        set_private_cookie(response, _COOKIE, cause, _A_DAY)
