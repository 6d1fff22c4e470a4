"""The site's key, and the token with which it proves to a push service who is posting."""

import re
import time
from functools import lru_cache
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from games.inbox.models import PushKey

_TOKEN_SECONDS = 6 * 60 * 60
"""A token is used for this long, and is valid for twice as long. RFC 8292 allows up to a day."""

_DOMAIN = re.compile(r"(?:[a-z0-9-]+\.)+(?P<ending>[a-z][a-z0-9-]+)")
_PRIVATE_ENDINGS = {"arpa", "home", "internal", "invalid", "lan", "local", "localhost", "test"}


def private_key() -> str:
    """The key as PEM. It is made on first use."""
    key = PushKey.objects.first()
    if key is None:  # If two servers make one at the same moment, both get the first.
        key, _ = PushKey.objects.get_or_create(pk=1, defaults={"private_pem": _new_key()})
    return key.private_pem


def _new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key() -> str:
    """In the form that a browser takes as `applicationServerKey`."""
    key = Vapid.from_pem(private_key().encode()).public_key
    return urlsafe_base64_encode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def authorization(endpoint: str, site_host: str) -> str:
    """The Authorization header for a post to this address."""
    address = urlsplit(endpoint)
    expires_at = (int(time.time()) // _TOKEN_SECONDS + 2) * _TOKEN_SECONDS
    audience = f"{address.scheme}://{address.netloc}"
    return _signed(private_key(), audience, contact_for(site_host), expires_at)


@lru_cache(maxsize=64)
def _signed(pem: str, audience: str, contact: str, expires_at: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": expires_at}
    return str(Vapid.from_pem(pem.encode()).sign(claims)["Authorization"])


def contact_for(site_host: str) -> str:
    """Where a push service can find whoever runs the site.

    Apple refuses a token that names no public domain, so a site without one gives a placeholder.
    """
    domain = _DOMAIN.fullmatch(site_host)
    is_public = domain and domain["ending"] not in _PRIVATE_ENDINGS
    return f"https://{site_host if is_public else 'example.com'}"
