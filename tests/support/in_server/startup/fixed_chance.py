"""Replaces the chance in games with a fixed series of draws. Keys and tokens stay random.

Each source of chance has a series, which a test and its servers share. A page makes some requests
side by side, so these have a series for each first part of an address. The number of draws made
so far is the length of a file, which tests/support/chance.py removes before each test.
"""

import os
import sys
import threading
from functools import wraps
from importlib.machinery import PathFinder
from pathlib import Path
from random import Random

_this_thread = threading.local()


def draws_folder():
    return Path(os.environ["TESTS_DRAWS_FOLDER"])


def _count_draw(source):
    """The number of this draw. Appending is atomic, so no two processes get the same one."""
    with (draws_folder() / source).open("ab", buffering=0) as file:
        file.write(b".")
        return file.tell()


def _generator(*names):
    return Random(repr((os.environ.get("TESTS_SEED"), *names)))


class _FixedSecrets:
    """Takes the place of `secrets` in one module."""

    def __init__(self, source):
        self._source = source

    def token_hex(self, length):
        return self._next_generator().randbytes(length).hex()

    def randbelow(self, limit):
        return self._next_generator().randrange(limit)

    def _next_generator(self):
        series = self._source + getattr(_this_thread, "address", "")
        return _generator(series, _count_draw(series))


def _note_address(scope=None, **kwargs):
    if scope:  # Only a server's requests have one.
        _this_thread.address = scope["path"].lstrip("/").partition("/")[0]


def _fix_secrets(module):
    from django.core.signals import request_started

    request_started.connect(_note_address)
    module.secrets = _FixedSecrets(module.__name__)


def _fix_suggested_names(module):
    def next_number():
        return _generator("names").randrange(1000) + _count_draw("names")

    module._suggestions_made = iter(next_number, None)
    module.random = _generator("names")


def _fix_bots(module):
    """A bot's chance follows from the match so far, whichever worker is asked, and whenever."""
    choose_actions = module.choose_actions

    @wraps(choose_actions)
    def choose_repeatably(bot, rules, position, clocks, actions):
        def fixed_bot(view, _rng):
            return bot(view, _generator("bots", actions))

        return choose_actions(fixed_bot, rules, position, clocks, actions)

    module.choose_actions = choose_repeatably


FIXES = {
    "games.matches.live.bot_worker": _fix_bots,
    "games.matches.play.pairing": _fix_secrets,
    "games.races.names": _fix_suggested_names,
    "games.solo.models.rounds": _fix_secrets,
}


class _FixingFinder:
    """Fixes each module as it is imported, since most of them can't be before Django is set up."""

    @staticmethod
    def find_spec(name, path, target=None):
        if name not in FIXES or not (spec := PathFinder.find_spec(name, path, target)):
            return None
        execute = spec.loader.exec_module

        def execute_and_fix(module):
            execute(module)
            FIXES[name](module)

        spec.loader.exec_module = execute_and_fix
        return spec


def install():
    sys.meta_path.insert(0, _FixingFinder)
