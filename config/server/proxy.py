"""The player's own address, on a site behind a proxy."""

import logging
import re
from ipaddress import ip_address
from typing import Any

from django.conf import settings

from config.server.health import HEALTH_PATHS

logger = logging.getLogger(__name__)


class ClientAddresses:
    """Reads the proxy's header, and tells the host once if it doesn't arrive."""

    def __init__(self) -> None:
        self._should_warn = True

    def with_real_client(self, scope: dict[str, Any]) -> Any:
        """The scope of a request or socket, with the address that the outermost proxy saw."""
        if not (header := settings.TILEDECK_CLIENT_ADDRESS_HEADER):
            return scope
        if address := _address_from(header, scope):
            self._should_warn = False
            return scope | {"client": (address, 0)}
        # A load balancer checks health for itself, and so names no player.
        if self._should_warn and scope["path"] not in HEALTH_PATHS:
            self._should_warn = False
            logger.warning(
                "No player's address has arrived in %s, so all players count as one address and "
                "share its limits. Have the proxy set that header, or check "
                "TILEDECK_CLIENT_ADDRESS_HEADER and TILEDECK_PROXIES.",
                header,
            )
        return scope


def _address_from(header: str, scope: dict[str, Any]) -> str | None:
    """Proxies append to the header, so entries count from the right.

    A client can write anything to the left of them. Daphne's own option takes the leftmost.
    """
    wanted = header.lower().encode()
    entries = b",".join(value for name, value in scope["headers"] if name == wanted).split(b",")
    try:
        return str(ip_address(_address_in(entries[-settings.TILEDECK_PROXIES].decode().strip())))
    except (IndexError, ValueError):
        return None


def _address_in(entry: str) -> str:
    """An entry may have a port, and in the standard Forwarded header it is for="ADDRESS"."""
    if forwarded := re.search(r'\bfor="?([^";]+)', entry, re.IGNORECASE):
        entry = forwarded[1]
    if entry.startswith("["):
        return entry[1:].partition("]")[0]
    return entry.partition(":")[0] if entry.count(":") == 1 else entry
