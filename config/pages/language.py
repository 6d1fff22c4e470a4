"""The language of a reply, and the globe's form that chooses it.

Django's LocaleMiddleware knows nothing of accounts, and looks for a language in every address.
"""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts import languages
from accounts.guests import known_account
from accounts.models import Player
from accounts.security.cookies import session_key_in
from config.pages import errors
from config.pages.theme import back_to_page

_View = Callable[[HttpRequest], HttpResponse]

_ADMIN = "/admin/"
# Caches may share these, so they follow the browser's language whoever asks.
_SITE_FILES = {"/manifest.webmanifest", "/favicon.ico", "/robots.txt"}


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
                response = get_response(request)
                languages.copy_to_browser(request, response, account)
                return response
        return get_response(request)

    return middleware


def _activate(request: HttpRequest, account: Player | None) -> None:
    choice = (
        "" if request.path in _SITE_FILES else languages.chosen_language(account, request.COOKIES)
    )
    request.chosen_language = choice  # type: ignore[attr-defined]
    if request.path.startswith(_ADMIN):
        translation.activate(settings.LANGUAGE_CODE)
    else:
        header = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        translation.activate(choice or languages.browser_language(header))


@csrf_exempt  # Error pages have no token to give, so the origin is checked in its place.
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """Remember a language, or with "auto" go back to the browser's."""
    if not _is_from_this_site(request):
        return errors.csrf_failure(request, "Origin checking failed.")
    language = request.POST.get("language", "")
    if language == "auto":
        language = ""
    elif not languages.is_offered(language):
        raise BadRequest(_("The site doesn’t have that language."))
    response = back_to_page(request)
    if account := known_account(request):
        languages.choose_for_account(account, language, timezone.now())
    else:
        languages.choose_for_browser(response, language)
    # A notice that this request has queued, such as why a session ended, is read in the new one.
    header = request.headers.get("Accept-Language", "")
    translation.activate(language or languages.browser_language(header))
    return response


def _is_from_this_site(request: HttpRequest) -> bool:
    """Every browser names the origin of a post. A program needn't."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc == request.get_host()
    except ValueError:
        return False
