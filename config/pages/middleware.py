from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.deprecation import MiddlewareMixin

from accounts.guests import GuestsAreOff
from accounts.security.limits import LimitReached
from config.pages import errors, old_pages
from games.realtime import release

_View = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def page_headers(get_response: _View) -> _View:
    """Allow only this server's own files, keep pages out of caches, and name the release."""
    served = release.current_release()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        # The Back button must show the board as it is now, not as it was first sent.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers[release.HEADER] = served
        old_pages.ask_for_reload(request, response)
        return response

    return middleware


class RefusalMiddleware(MiddlewareMixin):
    """Turns what any view may run into, such as a limit, into a reply that explains itself."""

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
