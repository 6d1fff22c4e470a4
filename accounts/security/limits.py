"""How often a player or an address may do something, counted in the site's cache."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.core.cache import BaseCache, cache, caches
from django.http import HttpRequest
from django.utils.functional import Promise
from django.utils.translation import gettext, ngettext

from accounts.models import LimitReset
from accounts.security.browsers import browser_of

logger = logging.getLogger(__name__)

_NEW_BROWSER_SECONDS = 10  # A browser counts as new for this long after its first page.


class LimitReached(Exception):
    """Becomes a 429 when a view raises it. Its text is for the player."""

    def __init__(self, reason: str | Promise, retry_after: int) -> None:
        super().__init__(reason, retry_after)
        self._reason, self.retry_after = reason, retry_after

    def __str__(self) -> str:
        minutes = math.ceil(self.retry_after / 60)
        # Translators: The reason is a whole sentence, such as "Too many failed log-ins."
        soon = gettext("%(reason)s Try again in a minute.")
        # Translators: The reason is a whole sentence, such as "Too many failed log-ins."
        later = ngettext(
            "%(reason)s Try again in %(count)s minute.",
            "%(reason)s Try again in %(count)s minutes.",
            minutes,
        )
        return (soon if minutes <= 1 else later) % {"reason": self._reason, "count": minutes}


@dataclass(frozen=True)
class Limit:
    """At most `count` uses in each period of `seconds`. A refused use is not counted."""

    name: str
    count: int
    seconds: int
    message: str | Promise = ""
    """What a refused player reads, from `gettext_lazy`. Leave it out if you catch LimitReached."""

    def spend(self, who: object) -> None:
        """Count one use by a player's id or the like, or raise LimitReached."""
        self._count(self._key(who), self._allowed)

    @contextmanager
    def spending(self, who: object) -> Iterator[int]:
        """Spend a use and yield the count so far. If the block hits another limit, refund it."""
        key = self._key(who)
        used = self._count(key, self._allowed)
        try:
            yield used
        except LimitReached:
            _refund(key)
            raise

    def spend_at_address(self, request: HttpRequest) -> None:
        """Count one use by a request's address, so that one person can't lock out the others there.

        A browser has its own allowance, and only the first half counts against its address. A
        script can get round that by dropping its cookies, so the address also has a reserve of the
        same size. A browser may draw on it for its first few uses, once it is no longer new.
        """
        address, browser = self._key(address_of(request)), browser_of(request.COOKIES)
        if browser is None:
            self._count(address, self._allowed)
            return
        is_new = time.time() - browser.first_seen < _NEW_BROWSER_SECONDS
        with self.spending(f"browser {browser.id}") as used:
            has_used_few = used <= self._allowed // 20
            if has_used_few and is_new:
                self._count(address, self._allowed, wait=_NEW_BROWSER_SECONDS)
            elif has_used_few:
                self._count(address, 2 * self._allowed)
            elif used <= self._allowed // 2:
                self._count(address, self._allowed)

    def _key(self, who: object) -> str:
        period = int(time.time()) // self.seconds
        counter = f"{self.name}/{who}/{period}/{LimitReset.objects.count()}"
        return "limit:" + sha256(counter.encode()).hexdigest()

    def _count(self, key: str, allowed: int, wait: int = 0) -> int:
        try:
            used = self._add_one(cache, key)
        except Exception as error:  # Each cache backend has errors of its own.
            logger.warning("Limits are counted in this process while the cache is down: %s", error)
            used = self._add_one(caches["local"], key)
        if used > allowed:
            _refund(key)
            wait = wait or self.seconds - int(time.time()) % self.seconds
            raise LimitReached(self.message, wait)
        return used

    def _add_one(self, counts: BaseCache, key: str) -> int:
        counts.add(key, 0, self.seconds)
        return counts.incr(key)

    @property
    def _allowed(self) -> int:
        return self.count * settings.TILEDECK_LIMIT_FACTOR


def _refund(key: str) -> None:
    try:
        cache.decr(key)
    except Exception:  # The cache is down, or the period has just ended.
        with suppress(ValueError):
            caches["local"].decr(key)


def address_of(request: HttpRequest) -> str | None:
    return counted_address(request.META.get("REMOTE_ADDR", ""))


def counted_address(client: str) -> str | None:
    """The address that a client counts against. One IPv6 household has a whole /64."""
    try:
        address = ip_address(client)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)
