"""Failed log-ins. django-axes counts them in the database, by name and address together."""

import math
from typing import Any

from axes.backends import AxesStandaloneBackend
from axes.exceptions import AxesBackendPermissionDenied
from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.names import name_key
from accounts.security import known_browsers
from accounts.security.limits import Limit, LimitReached, address_of

_FAILURES = 10
# Trying a new name each time escapes the count of failures, and each try costs a password hash.
_TRIES = Limit(
    "log-in attempts",
    count=600,
    seconds=900,
    message=_("Too many log-in attempts from your address."),
)
# Each known browser has its own count of failures. Someone who once had the password could have
# logged in on any number of browsers, so all of them together are limited too.
_KNOWN_BROWSER_TRIES = Limit(
    "log-in attempts by known browsers",
    count=100,
    seconds=900,
    message=_("Too many log-in attempts."),
)
_SEPARATOR = "\t"  # Between a name's key and a browser's id. No key has a tab in it.


class LockoutBackend(AxesStandaloneBackend):
    """Raises LimitReached for a locked name, before the next backend checks the password."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        if request is None:
            return
        tried = name_tried(request, credentials)
        try:
            super().authenticate(request, **credentials)
        except AxesBackendPermissionDenied:
            wait = _seconds_locked(request, tried)
            raise LimitReached(_("Too many failed log-ins."), wait) from None
        key, _separator, known_browser = tried.partition(_SEPARATOR)
        if known_browser:
            _KNOWN_BROWSER_TRIES.spend(key)
        else:
            _TRIES.spend_at_address(request)


def failure_limit(request: HttpRequest, credentials: dict[str, Any] | None) -> int:
    return _FAILURES * settings.TILEDECK_LIMIT_FACTOR


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """What axes counts failures under. A browser that the account has used has its own count."""
    key = name_key((credentials or {}).get("username") or "")
    browser_id = known_browsers.id_if_known(request, key)
    return f"{key}{_SEPARATOR}{browser_id}" if browser_id else key


def failures_of(player: Player) -> "QuerySet[AccessAttempt]":
    own = Q()
    for key in filter(None, [player.name_key, player.other_name_key]):
        own |= Q(username=key) | Q(username__startswith=key + _SEPARATOR)
    return AccessAttempt.objects.filter(own)


def forget_failures(player: Player) -> None:
    failures_of(player).delete()


def _seconds_locked(request: HttpRequest, tried: str) -> int:
    attempts = AccessAttempt.objects.filter(username=tried, ip_address=address_of(request))
    now = timezone.now()
    latest = max(attempts.values_list("attempt_time", flat=True), default=now)
    seconds: float = (latest + settings.AXES_COOLOFF_TIME - now).total_seconds()
    return max(1, math.ceil(seconds))
