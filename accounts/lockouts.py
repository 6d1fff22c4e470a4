"""Failed log-ins. django-axes counts them in the database, by name and address together."""

import math
from typing import Any

from axes.backends import AxesStandaloneBackend
from axes.exceptions import AxesBackendPermissionDenied
from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from accounts.limits import Limit, LimitReached, address_of
from accounts.names import name_key

_FAILURES = 10
# Trying a new name each time escapes the count of failures, and each try costs a password hash.
_TRIES = Limit("log-in attempts from your address", count=600, seconds=900)


class LockoutBackend(AxesStandaloneBackend):
    """Logs nobody in. It raises LimitReached before a locked name's password is looked at."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        if request is None:
            return
        _TRIES.spend(address_of(request))
        try:
            super().authenticate(request, **credentials)
        except AxesBackendPermissionDenied:
            raise LimitReached("failed log-ins", _seconds_locked(request, credentials)) from None


def failure_limit(request: HttpRequest, credentials: dict[str, Any] | None) -> int:
    return _FAILURES * settings.TILEDECK_LIMIT_FACTOR


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return name_key((credentials or {}).get("username") or "")


def _seconds_locked(request: HttpRequest, credentials: dict[str, Any]) -> int:
    attempts = AccessAttempt.objects.filter(
        username=name_tried(request, credentials), ip_address=address_of(request)
    )
    now = timezone.now()
    latest = max(attempts.values_list("attempt_time", flat=True), default=now)
    seconds: float = (latest + settings.AXES_COOLOFF_TIME - now).total_seconds()
    return max(1, math.ceil(seconds))
