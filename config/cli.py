"""The `tiledeck` command: Django's management commands, with this site's settings."""

import os
import sys

import django
from django.core.management import call_command, execute_from_command_line
from django.db import connection

from config.environment import SetupError

# What a newcomer may well type before the first `serve` has made the tables.
_FIRST_COMMANDS = {"createsuperuser", "prove_rounds", "runserver"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command == "runserver":
        os.environ.setdefault("TILEDECK_DEBUG", "true")
    try:
        django.setup()
        if command in _FIRST_COMMANDS and not connection.introspection.table_names():
            call_command("migrate", verbosity=0)
        execute_from_command_line()
    except SetupError as error:
        sys.exit(f"tiledeck: {error}")
