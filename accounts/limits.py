"""How often a player or an address may do something, counted in the site's cache."""

import logging
import math
import time
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache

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
