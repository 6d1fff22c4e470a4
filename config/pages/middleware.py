"""Middleware for the headers of every page, and for the errors that any view can meet."""

from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.guests import GuestsAreOff
from accounts.security.limits import LimitReached
from config.pages import errors, old_pages
from games.realtime import release

_ONLY_OWN_FILES = (
    "default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class PageHeadersMiddleware:
    """Adds a page's security policy, its rule for caches, its language and its release."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        # Read as the server starts, before an upgrade can replace the files under it.
        self._release = release.current_release()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        response.headers.setdefault("Content-Security-Policy", _ONLY_OWN_FILES)
        # The Back button must show the board as it is now, not as it was first sent.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Content-Language"] = translation.get_language() or settings.LANGUAGE_CODE
        patch_vary_headers(response, ["Accept-Language"])
        response.headers[release.HEADER] = self._release
        old_pages.ask_for_reload(request, response)
        return response


class RefusalMiddleware(MiddlewareMixin):
    """Answers a rate limit, a missing account, an outage or a wrong method with its own page."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception:
            case LimitReached():
                return errors.too_many(request, exception)
            case GuestsAreOff():
                return errors.account_needed(request)
            case OperationalError() | InterfaceError():
                return errors.unavailable(request, exception)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Django's own 405 is a blank page, and a reload or a log-in can lead a player to one.
        if isinstance(response, HttpResponseNotAllowed):
            return errors.wrong_method(request, response)
        return response
