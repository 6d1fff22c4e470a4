"""The one mail that the site sends: a link to choose a new password."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.core.mail import EmailMessage, send_mail
from django.core.mail.backends import smtp
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import override

from accounts.languages import language_for
from accounts.models import Player
from accounts.security.reset_links import reset_link

logger = logging.getLogger(__name__)

_senders = ThreadPoolExecutor(2, thread_name_prefix="mail")


def send_reset_links(request: HttpRequest, players: Sequence[Player]) -> None:
    """Mail a link for each account at one address, such as a family's, in one mail per language."""
    by_language = defaultdict(list)
    for player in players:
        by_language[language_for(request, player)].append((player, reset_link(request, player)))
    for language, links in by_language.items():
        with override(language):
            subject = _("Choose a new Tiledeck password")
            text = render_to_string("accounts/reset/mail.txt", {"links": links})
        send_mail(subject, text, None, [players[0].email])


class BackgroundBackend(smtp.EmailBackend):
    """Sends on another thread, since a slow page would reveal that an address has an account."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        _senders.submit(self._deliver, email_messages)
        return len(email_messages)

    def _deliver(self, messages: Sequence[EmailMessage]) -> None:
        try:
            super().send_messages(messages)
        except Exception as error:  # Nobody waits on this thread, so what isn't logged is lost.
            logger.error("A mail could not be sent: %r", error)
