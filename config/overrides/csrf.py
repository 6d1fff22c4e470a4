"""Django's CSRF check, for a browser that holds more than one secret from this site."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware, RejectRequest

from accounts.browsers import identities_in
from accounts.cookies import OLD_CSRF
from accounts.guests import known_account


class CsrfMiddleware(CsrfViewMiddleware):
    def _check_token(self, request: HttpRequest) -> None:
        check = super()._check_token  # type: ignore[misc]
        try:
            check(request)
        except RejectRequest:
            for secret in _other_secrets(request):
                with_secret = copy(request)
                with_secret.COOKIES = {settings.CSRF_COOKIE_NAME: secret}
                with suppress(RejectRequest):
                    check(with_secret)
                    return
            raise

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Send the secret under its old name too, for programs that read it there.

        If that name holds a different secret, it is another site's and is left alone.
        """
        response = super().process_response(request, response)
        cookie, old = response.cookies.get(settings.CSRF_COOKIE_NAME), request.COOKIES.get(OLD_CSRF)
        if cookie and old in (None, request.COOKIES.get(settings.CSRF_COOKIE_NAME)):
            response.cookies[OLD_CSRF] = cookie.value
            response.cookies[OLD_CSRF].update(cookie)
        return response


def _other_secrets(request: HttpRequest) -> Iterator[str]:
    if OLD_CSRF in request.COOKIES:
        yield request.COOKIES[OLD_CSRF]
    # Tabs that opened at the same moment have a secret each. Logging in ends them all.
    if not known_account(request):
        yield from (browser.first_csrf_secret for browser in identities_in(request.COOKIES))
