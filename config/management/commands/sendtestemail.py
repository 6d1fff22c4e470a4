"""Replaces Django's command, which would send in the background and report no error."""

from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.core.mail.backends import smtp
from django.core.management import BaseCommand, CommandParser

from config.setup.environment import SetupError, one_line


class Command(BaseCommand):
    help = "Sends a mail through the mail server, and says whether the server took it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", nargs="+", help="the address to send it to")

    def handle(self, *, email: list[str], **options: Any) -> None:
        if not settings.EMAIL_HOST:
            raise SetupError("this site sends no mail, because TILEDECK_EMAIL_HOST isn't set.")
        server = f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
        subject, text = "A test from Tiledeck", "This site can send mail."
        try:
            send_mail(subject, text, None, email, connection=smtp.EmailBackend())
        except (OSError, ValueError) as error:
            raise SetupError(f"can't send mail through {server}: {one_line(error)}") from None
        self.stdout.write(f"{server} took the mail.")
