"""Chooses the language of each reply.

Django's LocaleMiddleware knows nothing of accounts, and looks for a language in every address.
"""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.signals import request_finished
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts import languages
from accounts.guests import known_account
from accounts.models import Player
from accounts.security.cookies import session_key_in
from config.pages import errors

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
        header = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        translation.activate(choice or languages.browser_language(header))
