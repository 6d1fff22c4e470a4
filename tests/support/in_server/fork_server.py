"""Answers the requests of ../forks.py, one line of JSON each, until its input is closed."""

import gc
import json
import os
import runpy
import sys
from importlib import import_module
from pathlib import Path

_MANAGE_PY = str(Path(__file__).parents[3] / "manage.py")

# None of these may read the settings, start a thread or make an event loop as it is imported.
_PRELOADED = [
    "daphne.http_protocol",
    "daphne.ws_protocol",
    "django.contrib.admin",
    "django.contrib.staticfiles.storage",
    "django.core.handlers.asgi",
    "django.core.management.commands.migrate",
    "django.db.backends.sqlite3.base",
    "django.template.defaulttags",
    "django.views.generic",
    "games.bots.ex",
    "games.bots.versus",
    "openskill.models",
    "psycopg",
    "psycopg_pool",
    "redis.asyncio",
    "regex",
    "segno",
    "tqdm",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
    "xlsxwriter",
]


def main():
    for name in _PRELOADED:
        import_module(name)
    # The children's garbage collectors leave these objects alone, and run less often.
    gc.freeze()
    gc.set_threshold(50_000)
    for line in sys.stdin:
        match json.loads(line):
            case ["start", *details]:
                answer = os.fork() or _run_command(*details)
            case ["poll", pid]:
                has_ended, status = os.waitpid(pid, os.WNOHANG)
                answer = os.waitstatus_to_exitcode(status) if has_ended else None
        print(json.dumps(answer), flush=True)


def _run_command(arguments, environment, folder, output):
    """Runs in the child, and ends it."""
    with open(os.devnull) as nothing, open(output, "w") as file:  # noqa: PTH123
        os.dup2(nothing.fileno(), sys.stdin.fileno())
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.argv[1:] = arguments
    runpy.run_path(_MANAGE_PY, run_name="__main__")
    sys.exit()


if __name__ == "__main__":
    main()
