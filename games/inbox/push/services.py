"""Which addresses the server may post to. A browser names the address, so it can't be trusted."""

import re

from django.conf import settings

# Only what RFC 3986 allows in a path and a query, so that no parser can find another host in it.
_PATH = r"/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]+"


def service_of(endpoint: str) -> str | None:
    """The name of the known push service that an address belongs to, if any."""
    for name, origin in settings.TILEDECK_PUSH_SERVICES.items():
        if re.fullmatch(f"(?:{origin}){_PATH}", endpoint):
            return name
    return None
