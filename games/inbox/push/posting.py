"""Posts a message to a push service, and says what its reply means."""

import logging
import time
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from functools import cache
from http import HTTPStatus
from http.client import HTTPException
from urllib import request
from urllib.parse import urlsplit

from django.utils.http import parse_http_date_safe

from games.inbox.push.messages import Message

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
_LONGEST_RETRY_SECONDS = 24 * 60 * 60


class Outcome(Enum):
    ACCEPTED = auto()
    EXPIRED = auto()
    """The subscription is gone for good."""
    REFUSED = auto()
    """The same message would be refused again."""
    TRY_AGAIN = auto()


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    retry_after: timedelta = timedelta()


def post(message: Message) -> Reply:
    """This blocks, so call it on a thread that nothing else needs."""
    # The rest of the address is a secret, so only the host is logged.
    host = urlsplit(message.endpoint).hostname
    outgoing = request.Request(message.endpoint, message.body, message.headers)
    try:
        with _opener().open(outgoing, timeout=TIMEOUT_SECONDS) as response:
            outcome = _outcome_of(response.status)
            if outcome in (Outcome.REFUSED, Outcome.TRY_AGAIN):
                reason = response.read(200)
                logger.warning("The push service %s answered %s: %r", host, response.status, reason)
            return Reply(outcome, _delay_in(response.headers.get("Retry-After", "")))
    except (OSError, HTTPException) as error:
        logger.warning("The push service %s could not be reached: %s", host, error)
        return Reply(Outcome.TRY_AGAIN)


@cache
def _opener() -> request.OpenerDirector:
    """Unlike urllib's usual opener, this follows no redirect, which could lead to any host."""
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    return opener


def _outcome_of(status: int) -> Outcome:
    if 200 <= status < 300:
        return Outcome.ACCEPTED
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome.EXPIRED
    if status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or status >= 500:
        return Outcome.TRY_AGAIN
    return Outcome.REFUSED


def _delay_in(retry_after: str) -> timedelta:
    """The header holds either a number of seconds or a date."""
    try:
        seconds = int(retry_after)
    except ValueError:
        seconds = (parse_http_date_safe(retry_after) or 0) - int(time.time())
    return timedelta(seconds=min(max(seconds, 0), _LONGEST_RETRY_SECONDS))
