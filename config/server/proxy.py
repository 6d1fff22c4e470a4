"""The player's own address, on a site behind a proxy."""

import re
from ipaddress import ip_address
from typing import Any

from django.conf import settings


def with_real_client(scope: dict[str, Any]) -> Any:
    """The scope of a request or socket, with the address that the outermost proxy saw.

    Proxies append to the header, so entries count from the right: a client can write anything
    to the left of them. Daphne's own option takes the leftmost.
    """
    if not (header := settings.TILEDECK_CLIENT_ADDRESS_HEADER.lower().encode()):
        return scope
    entries = b",".join(value for name, value in scope["headers"] if name == header).split(b",")
    try:
        address = ip_address(_address_in(entries[-settings.TILEDECK_PROXIES].decode().strip()))
    except (IndexError, ValueError):
        return scope
    return scope | {"client": (str(address), 0)}


def _address_in(entry: str) -> str:
    """An entry may have a port, and in the standard Forwarded header it is for="ADDRESS"."""
    if forwarded := re.search(r'\bfor="?([^";]+)', entry, re.IGNORECASE):
        entry = forwarded[1]
    if entry.startswith("["):
        return entry[1:].partition("]")[0]
    return entry.partition(":")[0] if entry.count(":") == 1 else entry
