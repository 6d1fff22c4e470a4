"""Writes a small site as SQL text, for later versions to open.

For each release that changes what is stored, add a new file and leave the old ones as they are:

    python -m tests.upgrades.write_sample > tests/data/site-VERSION.sql
"""

import os
from datetime import timedelta

import django
import time_machine

from tests.support.samples import SAMPLE_KEY, WRITTEN_AT

os.environ.pop("DATABASE_URL", None)
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ["TILEDECK_SECRET_KEY"] = SAMPLE_KEY
django.setup()

from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test.utils import setup_test_environment

from accounts.models import Player
from config.server import secret_keys
from games.matches import checkpoints, registry
from games.realtime.process import this_process
from tests.races.open_races.challenging import keep_time
from tests.support.browsers import session
from tests.upgrades.sample import club, matches, people, races, solo


def main():
    setup_test_environment()
    with time_machine.travel(WRITTEN_AT - timedelta(days=40)):
        call_command("migrate", verbosity=0)
        secret_keys.switch_to_current_key()
        this_process().clock.beat()
        ada = people.account("Ada", is_staff=True, is_superuser=True)
        bo, eva = people.account("Bø 🎲", language="de"), people.account("Eva")
        host = club.play_first_season(people.account("Teacher"), eva)
    # With a clock that stands still, no match runs out of time while the coach is thinking.
    with time_machine.travel(WRITTEN_AT, tick=False):
        this_process().clock.beat()
        keep_time()
        people.switch_push_on(eva)
        _write_main_games(ada, bo)
        _write_playing_apart(eva, people.account("Finn"), host)
        people.reset_limits()
        Session.objects.update(expire_date=WRITTEN_AT.replace(year=2999))
    print(*connection.connection.iterdump(), sep="\n")


def _write_main_games(ada, bo):
    """What the samples of earlier releases have too."""
    solo.edit_the_stock()
    guest = Player.objects.create_guest()
    session(guest)
    solo.play_every_mode(ada, bo, guest)
    rated = [matches.finish_matches(ada, bo, game) for game in registry.GAMES]
    checkpoints.scores_of(rated[0])
    solo.have_runs_judged(ada, people.account("Cheat"))
    matches.leave_matches_unfinished(ada, bo, guest, rated[-1])
    races.race(ada, guest)


def _write_playing_apart(eva, finn, host):
    races.challenge(eva, finn)
    solo.play_other_sizes_and_coached(eva)
    solo.play_offline(eva)
    people.block_someone(eva)
    matches.play_by_days(eva, finn)
    races.set_open_race(finn, eva)
    club.start_second_season(host, solo.make_rounds(eva, finn))


if __name__ == "__main__":
    main()
