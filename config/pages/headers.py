"""The headers that every page has: its security policy, caching, language and release."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from config.pages import old_pages
from games.realtime import release

ONLY_OWN_FILES = (
    "default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class PageHeadersMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        # Read as the server starts, before an upgrade can replace the files under it.
        self._release = release.current_release()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        response.headers.setdefault("Content-Security-Policy", ONLY_OWN_FILES)
        # The Back button must show the board as it is now, not as it was first sent.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Content-Language"] = translation.get_language() or settings.LANGUAGE_CODE
        patch_vary_headers(response, ["Accept-Language"])
        response.headers[release.HEADER] = self._release
        old_pages.ask_for_reload(request, response)
        return response
