"""The language of a reply, and the form in the language menu that chooses it.

Django's LocaleMiddleware knows nothing of accounts, and looks for a language in every address.
"""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest
from django.core.signals import request_finished
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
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
from config.pages.preferences import back_to_page

# Caches may share these files between players, so they ignore what a player has chosen.
_SHARED_FILES = {"/manifest.webmanifest", "/favicon.ico", "/robots.txt"}


class LanguageMiddleware:
    """Activates the language of the account, or else of the cookie, or else of the browser."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _activate(request, None)  # In case reading the account fails.
        if request.path in _SHARED_FILES or not session_key_in(request.COOKIES):
            return self._get_response(request)
        try:
            account = known_account(request)
        except (OperationalError, InterfaceError) as outage:
            return errors.unavailable(request, outage)
        if account is None:
            return self._get_response(request)
        _activate(request, account)
        response = self._get_response(request)
        languages.copy_to_browser(request, response, account)
        return response


@receiver(request_finished)
def _deactivate(**kwargs: Any) -> None:
    """Not sooner, because the outer middleware still translates notices and error pages."""
    translation.deactivate()


def _activate(request: HttpRequest, account: Player | None) -> None:
    is_shared = request.path in _SHARED_FILES
    choice = "" if is_shared else languages.chosen_language(account, request.COOKIES)
    request.chosen_language = choice  # type: ignore[attr-defined]
    if request.path.startswith("/admin/"):
        translation.activate(settings.LANGUAGE_CODE)
    else:
        translation.activate(choice or _browser_language(request))


def _browser_language(request: HttpRequest) -> str:
    return languages.browser_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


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
    # This request may have queued a notice, such as why a session ended. It is translated later.
    translation.activate(language or _browser_language(request))
    return response


def _is_from_this_site(request: HttpRequest) -> bool:
    """Every browser sends Origin with a post, so a post without one is from a program."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc == request.get_host()
    except ValueError:
        return False
