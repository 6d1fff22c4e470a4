"""Turns an item into the encrypted post that a browser shows as a notification."""

import json
from dataclasses import dataclass
from datetime import timedelta

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from django.templatetags.static import static
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import get_language, gettext

from games.inbox import words
from games.inbox.models import Subscription
from games.inbox.push import signing, subscriptions
from games.inbox.waiting import Item

_LONGEST_TEXT = 250
"""A service need take only 3,993 bytes, and http_ece doesn't check. Two such texts always fit."""

_LONGEST_WAIT = timedelta(days=3)
"""How long a service keeps a message for a device that is off, unless the item ends sooner."""


@dataclass(frozen=True)
class Message:
    endpoint: str
    headers: dict[str, str]
    body: bytes


def message_for(subscription: Subscription, item: Item, *, is_warning: bool) -> Message:
    """It is worded in the active language."""
    wait = _LONGEST_WAIT if item.time_left is None else min(item.time_left, _LONGEST_WAIT)
    headers = {
        "Authorization": signing.authorization(subscription),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(0, int(wait.total_seconds()))),
        "Topic": _topic(subscription, item),
        "Urgency": "high" if is_warning else "normal",
    }
    body = http_ece.encrypt(
        _content(subscription, item, is_warning=is_warning),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=urlsafe_base64_decode(subscription.public_key),
        auth_secret=urlsafe_base64_decode(subscription.auth_secret),
    )
    return Message(subscription.endpoint, headers, body)


def _content(subscription: Subscription, item: Item, *, is_warning: bool) -> bytes:
    """What static/js/worker/push.js reads."""
    title, body = str(item.title), words.details_of(item)
    if is_warning:
        title, body = gettext("Time is running out"), f"{title} · {body}"
    content = {
        "title": title[:_LONGEST_TEXT],
        "body": body[:_LONGEST_TEXT],
        "url": item.url,
        "lang": get_language(),
        "icon": static("icons/icon-192.png"),
        "check": subscriptions.check_url(subscription),
    }
    return json.dumps(content, ensure_ascii=False).encode()


def _topic(subscription: Subscription, item: Item) -> str:
    """A message replaces an undelivered one with the same topic. It may have 32 characters.

    The service can read it, so it must not reveal the address, or that two players share an item.
    """
    return salted_hmac(__name__, f"{subscription.pk} {item.url}").hexdigest()[:32]
