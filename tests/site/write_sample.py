"""Writes a small site as SQL text, for later versions to open.

For each release that changes what is stored, add a new file and leave the old ones as they are:

    python -m tests.site.write_sample > tests/data/site-VERSION.sql
"""

import os
import random
from datetime import timedelta

import django

os.environ.pop("DATABASE_URL", None)
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.bots.ex import BOTS
from games.matches import changes, writer
from games.matches.bot_worker import choose_actions
from games.matches.models import Match
from games.matches.pairing import start_practice
from games.realtime.process import this_process
from games.records.models import ReplayLink, Review
from games.records.reviews import queue
from games.rules import daily
from games.rules.ex.views import view_of
from games.rules.runs import from_letters
from games.solo import openings
from games.solo import writer as run_writer
from games.solo.models import Mode, Round, Run, Slot, Weekday
from tests.matches import tables
from tests.servers import Server, wait_until
from tests.site.test_samples import PASSWORD

_ROUND_AND_ROUND = "ldru" * 2000


def main():
    call_command("migrate", verbosity=0)
    ada, bo = account("Ada", is_staff=True, is_superuser=True), account("Bø 🎲")
    Round.objects.filter(number=2).update(name="Edited", limit=99)
    Round.objects.filter(number=40).delete()
    monday = Weekday.objects.get(number=0)
    monday.limit += 5
    monday.save()

    reviewed = play_solo(ada, bo)
    queue.ask_for(reviewed)
    with Server(settings.DATA_DIR):
        wait_until(Review.objects.filter(status=Review.Status.DONE).exists, seconds=300)
    ReplayLink.objects.create(run=reviewed)
    play_matches(ada, bo)
    print(*connection.connection.iterdump(), sep="\n")


def account(name, **rights):
    password = PBKDF2PasswordHasher().encode(PASSWORD, salt=f"salt for {name}".encode().hex())
    return Player.objects.create(username=name, password=password, **rights)


def play(player, slot, letters=_ROUND_AND_ROUND, days_ago=0):
    now = timezone.now() - timedelta(days=days_ago)
    run = openings.fresh_run(slot, player, now)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters)), now)
    return Run.objects.get(pk=run.pk)


def play_solo(ada, bo):
    """Every mode, an undo and a run in progress. Returns a finished Classic run."""
    for round_ in Round.objects.all()[:3]:
        play(ada, Slot(Mode.ROUND, round_.number), round_.solution)
    play(Player.objects.create_guest(), Slot(Mode.ROUND, 1))
    today = daily.day_of(timezone.now())
    for days_ago in (2, 1, 0):
        for player in (ada, bo):
            play(player, Slot(Mode.DAILY, day=today - timedelta(days_ago)), days_ago=days_ago)
    play(ada, Slot(Mode.PRACTICE, day=today - timedelta(7)))
    play(ada, Slot(Mode.ROUND_TRIAL, 20))
    play(ada, Slot(Mode.WEEKDAY_TRIAL, 0))
    play(bo, Slot(Mode.TUTORIAL, 1))
    play(bo, Slot(Mode.EASY))
    finished = play(ada, Slot(Mode.CLASSIC))
    run_writer.undo(play(ada, Slot(Mode.CLASSIC), "ldru" * 5), timezone.now())
    return finished


def play_matches(ada, bo):
    """A rated match, a bot match, one called off, and one left in progress."""
    rng = random.Random(1)
    this_process().clock.beat()
    rated = tables.begin(ada, bo, rated=True)
    practice = start_practice(ada, "easy")
    tables.do(practice, changes.arrive, 0)
    for match in (rated, practice):
        while not (state := writer.read(match.id)).is_over:
            this_process().clock.beat()
            if state.is_bots_turn:
                opening = match.rules, match.opening, match.opening_clocks
                plan = choose_actions(
                    BOTS["easy"], *opening, Match.objects.get(pk=match.id).actions
                )
            else:
                plan = BOTS["medium"](view_of(state.position, state.position.turn, []), rng)
            for action in plan:
                if tables.play(match, action).is_over:
                    break
    tables.do(tables.begin(ada, bo, private=True), changes.call_off, 1)
    tables.play(tables.begin(ada, bo, minutes=30), "end", "end")
    this_process().clock.beat()


if __name__ == "__main__":
    main()
