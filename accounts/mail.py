"""The one mail that the site sends: a link to choose a new password."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage, send_mail
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts.models import Player

logger = logging.getLogger(__name__)

_senders = ThreadPoolExecutor(2, thread_name_prefix="mail")


def send_reset_links(request: HttpRequest, players: Sequence[Player]) -> None:
    """One mail for all the accounts that share an address, such as a family's."""
    links = [(player, request.build_absolute_uri(_reset_path(player))) for player in players]
    text = render_to_string("registration/reset_mail.txt", {"links": links})
    try:
        send_mail(_("Choose a new Tiledeck password"), text, None, [players[0].email])
    except (OSError, ValueError) as error:
        logger.error("A mail could not be sent: %r", error)


def _reset_path(player: Player) -> str:
    who = urlsafe_base64_encode(str(player.pk).encode())
    return reverse("accounts:reset_link", args=[who, default_token_generator.make_token(player)])


class BackgroundBackend(BaseEmailBackend):
    """SMTP off the request's thread. A slow reply would tell which addresses have an account."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        _senders.submit(_deliver, email_messages)
        return len(email_messages)


def _deliver(messages: Sequence[EmailMessage]) -> None:
    try:
        smtp.EmailBackend().send_messages(messages)
    except Exception as error:  # Nobody waits on this thread, so what isn't logged is lost.
        logger.error("A mail could not be sent: %r", error)
