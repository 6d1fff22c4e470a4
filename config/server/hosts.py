"""The host names that a site answers to when TILEDECK_ALLOWED_HOSTS names none.

They are the machine's names, and the address at which the connection arrived. A machine's
addresses can change while it runs, so Django's fixed ALLOWED_HOSTS can't list them.
"""

from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.deprecation import MiddlewareMixin


def as_host(address: str) -> str:
    """An IP address as it is written in a URL."""
    return f"[{address}]" if ":" in address else address


class HostCheckMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if not _is_ours(request.get_host(), request.META["SERVER_NAME"]):
            raise DisallowedHost


def is_for_this_site(scope: Any) -> bool:
    """The same check for a socket, which doesn't go through any middleware."""
    host = dict(scope["headers"]).get(b"host", b"").decode("latin1")
    return _is_ours(host, scope["server"][0] if scope.get("server") else "")


def _is_ours(host: str, arrived_at: str) -> bool:
    own_names = settings.TILEDECK_OWN_NAMES
    allowed = [*own_names, as_host(arrived_at)] if own_names else settings.ALLOWED_HOSTS
    return validate_host(split_domain_port(host)[0], allowed)
