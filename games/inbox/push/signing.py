"""The site's key, and the token with which it proves to a push service who is posting."""

import re
import time
from email.utils import parseaddr
from functools import lru_cache
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from games.inbox.models import PushKey, Subscription

_TOKEN_SECONDS = 6 * 60 * 60
"""A token is used for this long, and is valid for twice as long. RFC 8292 allows up to a day."""

_DOTTED_NAME = re.compile(r"(?:[a-z0-9-]+\.)+[a-z0-9-]+")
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


def authorization(subscription: Subscription) -> str:
    """The Authorization header for a post to this browser."""
    address = urlsplit(subscription.endpoint)
    expires_at = (int(time.time()) // _TOKEN_SECONDS + 2) * _TOKEN_SECONDS
    audience = f"{address.scheme}://{address.netloc}"
    contact = contact_for(subscription.site_host, subscription.service)
    return _signed(private_key(), audience, contact, expires_at)


@lru_cache(maxsize=64)
def _signed(pem: str, audience: str, contact: str, expires_at: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": expires_at}
    return str(Vapid.from_pem(pem.encode()).sign(claims)["Authorization"])


def contact_for(site_host: str, service: str) -> str:
    """Where a push service can find whoever runs the site."""
    if _is_public(site_host):
        return f"https://{site_host}"
    mail_address = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    if _is_public(mail_address.rpartition("@")[2].lower()):
        return f"mailto:{mail_address}"
    if service == "Apple":
        # Apple refuses a token that names no public domain. This one is reserved as a placeholder.
        return "https://example.com"
    # py_vapid refuses an IPv6 address in brackets, and every other name that has no dot.
    return f"https://{site_host if _DOTTED_NAME.fullmatch(site_host) else 'localhost'}"


def _is_public(host: str) -> bool:
    domain = _DOMAIN.fullmatch(host)
    return domain is not None and domain["ending"] not in _PRIVATE_ENDINGS
