"""How often a player or an address may do something, counted in the site's cache."""

import logging
import math
import time
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

logger = logging.getLogger(__name__)


class LimitReached(Exception):
    """Becomes a 429 when a view raises it. Its text is for the player."""

    def __init__(self, what: str, retry_after: int) -> None:
        minutes = math.ceil(retry_after / 60)
        wait = "a minute" if minutes <= 1 else f"{minutes} minutes"
        super().__init__(f"Too many {what}. Try again in {wait}.")
        self.retry_after = retry_after


@dataclass(frozen=True)
class Limit:
    what: str
    """Completes the sentence "Too many …"."""
    count: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use by a player's id or an address, or raise LimitReached."""
        window, elapsed = divmod(int(time.time()), self.seconds)
        key = "limit:" + sha256(f"{self.what}/{who}/{window}".encode()).hexdigest()
        try:
            cache.add(key, 0, self.seconds)
            used = cache.incr(key)
        except Exception as error:  # Each cache backend has errors of its own.
            logger.warning("Limits are not counted while the cache is down: %s", error)
            return
        if used > self.count * settings.TILEDECK_LIMIT_FACTOR:
            raise LimitReached(self.what, self.seconds - elapsed)


def address_of(request: HttpRequest) -> str | None:
    """The address that a request counts against. One IPv6 household has a whole /64."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)
