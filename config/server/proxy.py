"""The player's own address, on a site behind a proxy."""

import logging
import re
from ipaddress import ip_address
from typing import Any

from django.conf import settings

from config.server.health import HEALTH_PATHS

logger = logging.getLogger(__name__)


class ClientAddresses:
    """Reads the proxy's header, and tells the host once if the settings and the proxy disagree."""

    def __init__(self) -> None:
        self._should_warn = True

    def with_real_client(self, scope: dict[str, Any]) -> Any:
        """The scope of a request or socket, with the address that the outermost proxy saw."""
        header = settings.TILEDECK_CLIENT_ADDRESS_HEADER
        if header and (address := _address_from(header, scope)):
            self._should_warn = False
            return scope | {"client": (address, 0)}
        # A load balancer's health check comes from no player, so it has no such header.
        if self._should_warn and scope["path"] not in HEALTH_PATHS:
            if header:
                self._warn(
                    f"No player's address has arrived in {header}. Have the proxy set it, or check "
                    "TILEDECK_CLIENT_ADDRESS_HEADER and TILEDECK_PROXIES."
                )
            elif _address_from("X-Forwarded-For", scope):
                self._warn(
                    "A request came with X-Forwarded-For. If the site is behind a proxy of yours, "
                    "name that header in TILEDECK_CLIENT_ADDRESS_HEADER."
                )
        return scope

    def _warn(self, advice: str) -> None:
        self._should_warn = False
        logger.warning("%s Until then, all players behind the proxy share its limits.", advice)


def _address_from(header: str, scope: dict[str, Any]) -> str | None:
    """Proxies append to the header, so entries count from the right.

    A client can write anything to the left of them. Daphne's own option takes the leftmost.
    """
    wanted = header.lower().encode()
    if not (values := [value for name, value in scope["headers"] if name == wanted]):
        return None
    entries = b",".join(values).split(b",")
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
