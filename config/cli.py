"""The `tiledeck` command: Django's management commands, with this site's settings."""

import os
import sys
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import django
from django.core.management import (
    call_command,
    execute_from_command_line,
    get_commands,
    load_command_class,
)
from django.db import DatabaseError, connection

from config.setup import data_folder
from config.setup.environment import SetupError, one_line

# A newcomer may run these before the first `serve`, so they migrate an empty database.
_MAY_COME_BEFORE_SERVE = {"createsuperuser", "prove_rounds", "runserver"}
_FOR_DEVELOPERS = {"update_translations"}
_OWN_PACKAGES = ("accounts", "config", "games")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except (SetupError, DatabaseError, OSError) as error:
        if "--traceback" in sys.argv:
            raise
        cause = "can't use the database: " if isinstance(error, DatabaseError) else ""
        sys.exit(f"tiledeck: {cause}{one_line(error)}")


def _run(arguments: list[str]) -> None:
    if arguments in (["--version"], ["version"]):
        print("Tiledeck", _version())
        return
    if arguments[:1] == ["runserver"]:
        os.environ.setdefault("TILEDECK_DEBUG", "true")
    django.setup()
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print(_help())
        return
    needs_preparation = arguments[0] not in data_folder.COMMANDS_WITHOUT_PREPARATION
    if needs_preparation and connection.vendor == "sqlite":
        data_folder.prepare_database(Path(connection.settings_dict["NAME"]))
    if arguments[0] in _MAY_COME_BEFORE_SERVE and not connection.introspection.table_names():
        call_command("migrate", verbosity=0)
    execute_from_command_line()


def _version() -> str:
    try:
        return version("tiledeck")
    except PackageNotFoundError:
        return "(not installed)"


def _help() -> str:
    own = {
        name: load_command_class(app, name).help.splitlines()[0]
        for name, app in get_commands().items()
        if app.startswith(_OWN_PACKAGES) and name not in _FOR_DEVELOPERS
    }
    own["createsuperuser"] = "Makes an account that can use /admin/."
    names = sorted(own, key=lambda name: (name != "serve", name))
    return "\n".join(
        [
            "Tiledeck, a 2048 site that anyone can host.",
            "\nUsage: tiledeck COMMAND [options]\n",
            *(f"  {name:<17}{own[name]}" for name in names),
            "\nDjango's other commands work too: `tiledeck help --commands` lists them all.",
            "`tiledeck help COMMAND` shows a command's options.",
        ]
    )
