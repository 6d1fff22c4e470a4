"""Error replies: a page in the site's look, or for htmx one sentence to show as a notice."""

import logging
import sys

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import GuestsAreOff, known_account
from accounts.security import logged_out
from accounts.security.limits import LimitReached
from config.pages import dead_links
from config.pages.dead_links import Link

logger = logging.getLogger(__name__)


class RefusalMiddleware(MiddlewareMixin):
    """Answers a rate limit, a missing account, an outage or a wrong method with its own page."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception:
            case LimitReached():
                response = _reply(request, 429, _("Not so fast"), str(exception))
                response["Retry-After"] = exception.retry_after
                return response
            case GuestsAreOff():
                return _account_needed(request)
            case OperationalError() | InterfaceError():
                return unavailable(request, exception)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Django's own 405 is a blank page, and a reload or a log-in can lead a player to one.
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        page = _reply(request, 405, _("Nothing to see"), _("This address doesn’t work that way."))
        page["Allow"] = response["Allow"]
        return page


def _reply(
    request: HttpRequest, status: int, title: str, reason: str, **extra: object
) -> HttpResponse:
    if HtmxDetails(request):
        return HttpResponse(reason, "text/plain; charset=utf-8", status)
    context = {"status": str(status), "title": title, "reason": reason, "request": request} | extra
    if request.method != "GET":  # Logging in must not lead back to an address that takes posts.
        context["return_to"] = "/"
    # Naming the player takes a query, and the database may be what failed.
    if status < 500:
        context["user"] = getattr(request, "user", "")
    return HttpResponse(render_to_string("config/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if outage := _outage_behind(exception):  # Django answers 400 if it can't save a session.
        return unavailable(request, outage)
    if isinstance(exception, DisallowedHost):
        advice = "Whoever runs the site can add it to TILEDECK_ALLOWED_HOSTS."
        logger.warning("Refused the host name %r. %s", request.META.get("HTTP_HOST"), advice)
        reason = _(
            "This isn’t the site’s name. Whoever runs the site can add it to "
            "TILEDECK_ALLOWED_HOSTS."
        )
        # Translators: The site was reached under a host name that it doesn't answer to.
        return _reply(request, 400, _("Unknown name"), reason)
    # Only BadRequest has a message meant for players; the others describe the site's set-up.
    reason = str(exception) if isinstance(exception, BadRequest) else ""
    return _reply(
        request, 400, _("That didn’t work"), reason or _("The request made no sense here.")
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A visitor or a guest may only need to log in, so they get a link that leads back here."""
    title, reason = _("Not open to you"), str(exception) or _("You can’t open this page.")
    if known_account(request):
        return _reply(request, 403, title, reason)
    if why := logged_out.why(request):
        title, reason = _("Your session has ended"), why
    log_in = Link(redirect_to_login(page_to_return_to(request)).url, _("Log in"))
    return _reply(request, 403, title, reason, remedy=log_in)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin checking", "Referer checking")):
        advice = _(
            "The form seems to come from another site. If every form here fails, whoever runs "
            "the site can check TILEDECK_HTTPS, and that the proxy passes on Host with its port."
        )
        return _reply(request, 403, _("That didn’t work"), advice)
    if request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        advice = _("That page was out of date, so nothing was changed. Reload it and try again.")
    else:
        advice = _("Reload the page and try again. Tiledeck needs cookies to keep your game.")
    reload = Link(page_to_return_to(request), _("Reload the page"))
    return _reply(request, 403, _("This page has gone stale"), advice, remedy=reload)


def page_to_return_to(request: HttpRequest) -> str:
    """The page that was asked for or, after a post, the page of this site that sent it."""
    if request.method in ("GET", "HEAD"):
        return request.get_full_path()
    sender = request.headers.get("Referer", "")
    return sender if url_has_allowed_host_and_scheme(sender, request.get_host()) else "/"


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if words := dead_links.explain(request.path_info):
        title, reason, onward = words
        return _reply(request, 404, title, reason, onward=onward)
    # Translators: The title of the 404 page, a play on the cells of a board.
    return _reply(request, 404, _("An empty cell"), _("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    # RefusalMiddleware sees only a view's outage, not one in a middleware or on an error page.
    if outage := _outage_behind(sys.exception()):
        return unavailable(request, outage)
    return _reply(request, 500, _("Something broke"), _("The fault is ours. Your games are safe."))


def _account_needed(request: HttpRequest) -> HttpResponse:
    htmx = HtmxDetails(request)
    try:
        is_page = request.method == "GET"
        came_from = request.get_full_path() if is_page else htmx.current_url_abs_path
    except ValueError:  # The header isn't a URL.
        came_from = None
    response = redirect_to_login(came_from or "/")
    return HttpResponseClientRedirect(response.url) if htmx else response


def unavailable(request: HttpRequest, cause: Exception) -> HttpResponse:
    logger.error("The database failed on %r: %s", request.path, cause)
    reason = _("The site can’t save or load games just now. Everything up to here is kept.")
    response = _reply(request, 503, _("Back in a moment"), reason)
    response["Retry-After"] = 2
    return response


def _outage_behind(error: BaseException | None) -> Exception | None:
    while error and not isinstance(error, OperationalError | InterfaceError):
        error = error.__context__
    return error if isinstance(error, Exception) else None
