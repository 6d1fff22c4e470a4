"""Why a browser is no longer logged in.

The first request with an ended session deletes it. The browser's other windows need the cause
too, so it is kept in a cookie until the browser has a player again.
"""

from enum import StrEnum

from django import template
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from accounts.security.cookies import set_private_cookie

_COOKIE = f"{settings.COOKIE_PREFIX}logged_out"
_A_DAY = 24 * 60 * 60

register = template.Library()


class Cause(StrEnum):
    LOGGED_OUT = "logged-out"
    DELETED = "deleted"
    SUSPENDED = "suspended"
    REINSTATED = "reinstated"
    NEW_PASSWORD = "new-password"


SENTENCES = {
    Cause.LOGGED_OUT: _("You were logged out. Log in to carry on."),
    Cause.DELETED: _(
        "You’re logged out, because your account or your games as a guest were deleted."
    ),
    Cause.SUSPENDED: _(
        "You’ve been suspended, so you’re logged out. Ask whoever runs this site about it."
    ),
    Cause.REINSTATED: _(
        "You were logged out by a suspension, which has been lifted. You can log in again."
    ),
    Cause.NEW_PASSWORD: _(
        "You were logged out because your password was changed. Log in with the new one."
    ),
}


def note(request: HttpRequest, cause: Cause) -> None:
    request.logged_out_by = cause  # type: ignore[attr-defined]


def why(request: HttpRequest, default: Cause | None = None) -> str:
    """The sentence that says why a visitor's session ended. Empty if they had none lately."""
    cause = _cause_of(request) or default
    return str(SENTENCES[cause]) if cause else ""


@register.inclusion_tag("accounts/logged_out_banner.html", takes_context=True)
def logged_out_banner(context: template.Context) -> dict[str, str]:
    """Says why a player was logged out, on a page that visitors may open too."""
    request = context["request"]
    # On the first page after a session has ended, a notice says why already.
    sentence = "" if context.get("messages") else why(request)
    return {"why": sentence, "return_to": request.get_full_path()}


def _cause_of(request: HttpRequest) -> Cause | None:
    if request.user.is_authenticated:
        return None
    try:
        return Cause(getattr(request, "logged_out_by", None) or request.COOKIES.get(_COOKIE, ""))
    except ValueError:
        # With no cause noted, a session's cookie means that the session has simply expired.
        return Cause.LOGGED_OUT if request.COOKIES.get(settings.SESSION_COOKIE_NAME) else None


def update_cookie(request: HttpRequest, response: HttpResponseBase) -> None:
    """Store the cause that this request noted, or forget it once the browser has a player."""
    cause = getattr(request, "logged_out_by", None)
    if not (cause or request.COOKIES.get(_COOKIE)) or not request.session.accessed:
        return
    if request.user.is_authenticated:
        response.delete_cookie(_COOKIE, samesite="Lax")
    elif cause:
        set_private_cookie(response, _COOKIE, cause, _A_DAY)
