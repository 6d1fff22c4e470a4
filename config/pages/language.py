"""The language of a reply, and the menu's form that chooses it.

Django's LocaleMiddleware knows nothing of accounts, and looks for a language in every address.
"""

from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.cookies import session_key_in, set_private_cookie
from accounts.guests import known_account
from accounts.languages import browser_language, chosen_language, is_offered
from accounts.models import Player
from config.pages import errors
from config.pages.theme import back_to_page

_View = Callable[[HttpRequest], HttpResponse]

_ADMIN = "/admin/"
# Caches may share these, so they follow the browser's language whoever asks.
_SITE_FILES = {"/manifest.webmanifest", "/favicon.ico", "/robots.txt"}
_A_YEAR = int(timedelta(days=365).total_seconds())


def speak_browsers_language(get_response: _View) -> _View:
    """Middleware that needs no database, so that the earliest of errors has a language too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        _activate(request, None)
        try:
            response = get_response(request)
            response["Content-Language"] = translation.get_language() or settings.LANGUAGE_CODE
        finally:
            translation.deactivate()
        # No other middleware adds this name, so `patch_vary_headers` would parse for nothing.
        vary = response.get("Vary")
        response["Vary"] = f"{vary}, Accept-Language" if vary else "Accept-Language"
        return response

    return middleware


def speak_accounts_language(get_response: _View) -> _View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in _SITE_FILES and session_key_in(request.COOKIES):
            try:
                account = known_account(request)
            except (OperationalError, InterfaceError) as outage:
                return errors.unavailable(request, outage)
            if account:
                _activate(request, account)
        return get_response(request)

    return middleware


def _activate(request: HttpRequest, account: Player | None) -> None:
    choice = "" if request.path in _SITE_FILES else chosen_language(account, request.COOKIES)
    request.chosen_language = choice  # type: ignore[attr-defined]
    if request.path.startswith(_ADMIN):
        translation.activate(settings.LANGUAGE_CODE)
    else:
        header = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        translation.activate(choice or browser_language(header))


@csrf_exempt  # Error pages have no token to give, so the origin is checked in its place.
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """Remember a language, or with "auto" go back to the browser's."""
    if not _is_from_this_site(request):
        return errors.csrf_failure(request, "Origin checking failed.")
    language = request.POST.get("language", "")
    if language == "auto":
        language = ""
    elif not is_offered(language):
        raise BadRequest(_("The site doesn’t have that language."))
    response = back_to_page(request)
    if account := known_account(request):
        account.language = language
        account.save(update_fields=["language"])
    # An account leaves no cookie, which the next person to log in here would inherit.
    if language and not account:
        set_private_cookie(response, settings.LANGUAGE_COOKIE_NAME, language, _A_YEAR)
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
    return response


def _is_from_this_site(request: HttpRequest) -> bool:
    """Every browser names the origin of a post. A program needn't."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc == request.get_host()
    except ValueError:
        return False
