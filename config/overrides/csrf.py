"""Django's CSRF check, for a browser that has had more than one secret from this site.

Logging in gives a browser a new secret, while the forms in its other windows still carry the old
one. Tabs that open at the same moment are each given a secret too. So a browser keeps those other
secrets in signed cookies, and a form may carry any of them.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware, RejectRequest

from accounts.guests import known_account
from accounts.security.browsers import browser_of, give_identity, identities_in
from accounts.security.cookies import set_signed_list, signed_list_in

_FORMER_COOKIE = f"{settings.COOKIE_PREFIX}former_csrf"
_MOST_FORMER = 10
_SECRET = re.compile("[A-Za-z0-9]{32}")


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
        response = super().process_response(request, response)
        if cookie := response.cookies.get(settings.CSRF_COOKIE_NAME):
            if not browser_of(request.COOKIES):
                give_identity(response, cookie.value)
            replaced = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
            if replaced != cookie.value and _SECRET.fullmatch(replaced):
                former = [replaced, *signed_list_in(request.COOKIES, _FORMER_COOKIE)][:_MOST_FORMER]
                set_signed_list(response, _FORMER_COOKIE, former, settings.CSRF_COOKIE_AGE)
        return response


def _other_secrets(request: HttpRequest) -> Iterator[str]:
    # A script reads the cookie afresh, so only a form's token can be out of date. Another site
    # gains nothing by knowing an old secret, since Django has checked the post's origin by now.
    is_form = "csrfmiddlewaretoken" in request.POST
    if is_form:
        yield from signed_list_in(request.COOKIES, _FORMER_COOKIE)
    # These are the first secrets of tabs that opened at the same moment.
    if is_form or not known_account(request):
        yield from (browser.first_csrf_secret for browser in identities_in(request.COOKIES))
