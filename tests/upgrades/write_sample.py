"""Writes a small site as SQL text, for later versions to open.

For each release that changes what is stored, add a new file and leave the old ones as they are:

    python -m tests.upgrades.write_sample > tests/data/site-VERSION.sql
"""

import os
from datetime import timedelta

import django

from tests.support.samples import PASSWORD, SAMPLE_KEY

os.environ.pop("DATABASE_URL", None)
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ["TILEDECK_SECRET_KEY"] = SAMPLE_KEY
django.setup()

from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.matches import registry
from games.matches.live.bot_worker import choose_actions
from games.matches.lobby import offers
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play import from_here as match_from_here
from games.matches.play.pairing import start_practice
from games.races import writer as race_writer
from games.realtime.process import this_process
from games.records.models import MatchReview, ReplayLink, Review
from games.rules import daily
from games.rules.runs import from_letters
from games.rules.time_controls import NO_CLOCK
from games.solo.models import Round, Run, Weekday
from games.solo.modes import Mode, Slot
from games.solo.play import from_here, openings
from games.solo.play import writer as run_writer
from tests.matches import tables
from tests.races import racing
from tests.support.browsers import session
from tests.support.servers import Server, wait_until

_ROUND_AND_ROUND = "ldru" * 2000


def main():
    call_command("migrate", verbosity=0)
    ada, bo = account("Ada", is_staff=True, is_superuser=True), account("Bø 🎲", language="de")
    Round.objects.filter(number=2).update(name="Edited", limit=99)
    Round.objects.filter(number=40).delete()
    monday = Weekday.objects.get(number=0)
    monday.limit += 5
    monday.save()

    guest = Player.objects.create_guest()
    session(guest)
    Session.objects.update(expire_date=timezone.now().replace(year=2999, day=1))

    run = play_solo(ada, bo, guest)
    ReplayLink.objects.create(run=run)
    rated = [finish_matches(ada, bo, game) for game in registry.GAMES]
    reviews = [Review.ask_for(run), *(MatchReview.ask_for(m.seats.get(player=ada)) for m in rated)]
    with Server(settings.DATA_DIR, TILEDECK_SECRET_KEY=SAMPLE_KEY):
        wait_until(lambda: all(map(is_done, reviews)), seconds=300)
    leave_matches_unfinished(ada, bo, guest, rated[-1])
    race(ada, guest)
    this_process().clock.beat()
    print(*connection.connection.iterdump(), sep="\n")


def account(name, **fields):
    password = PBKDF2PasswordHasher().encode(PASSWORD, salt=f"salt for {name}".encode().hex())
    return Player.objects.create(username=name, password=password, **fields)


def is_done(review):
    review.refresh_from_db()
    return review.status == review.Status.DONE


def play(player, slot, letters=_ROUND_AND_ROUND, days_ago=0):
    now = timezone.now() - timedelta(days=days_ago)
    run = openings.fresh_run(slot, player, now)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters)), now)
    return Run.objects.get(pk=run.pk)


def play_solo(ada, bo, guest):
    """Every mode, an undo, and runs in progress and set aside. Returns a finished Classic run."""
    for round_ in Round.objects.all()[:3]:
        play(ada, Slot(Mode.ROUND, round_.number), round_.solution)
    play(guest, Slot(Mode.ROUND, 1))
    today = daily.day_of(timezone.now())
    for days_ago in (2, 1, 0):
        for player in (ada, bo):
            play(player, Slot(Mode.DAILY, day=today - timedelta(days_ago)), days_ago=days_ago)
    play(ada, Slot(Mode.PRACTICE, day=today - timedelta(7)))
    play(ada, Slot("round_trial", 20))
    play(ada, Slot("weekday_trial", 0))
    play(bo, Slot("tutorial", 1))
    play(bo, Slot(Mode.EASY))
    finished = play(ada, Slot(Mode.CLASSIC))
    from_here.start(finished, 20, ada, timezone.now())
    run_writer.set_aside(play(ada, Slot(Mode.CLASSIC), "ld" * 5))
    run_writer.undo(play(ada, Slot(Mode.CLASSIC), "ldru" * 5), timezone.now())
    return finished


def finish_matches(ada, bo, game):
    """A rated match, which is returned, and an assisted one against a bot."""
    this_process().clock.beat()
    rated = tables.begin(ada, bo, game=game, rated=True)
    practice = start_practice(ada, "easy", game=game, open_scores=True, hints=True)
    tables.do(practice, changes.arrive, 0)
    for match in (rated, practice):
        while not (state := writer.read(match.id)).is_over:
            this_process().clock.beat()
            bot = registry.get(game).bots["medium" if state.position.turn else "easy"]
            opening = match.rules, match.opening, match.opening_clocks
            for action in choose_actions(bot, *opening, Match.objects.get(pk=match.id).actions):
                if tables.play(match, action).is_over:
                    break
    return tables.stored(rated)


def leave_matches_unfinished(ada, bo, guest, finished):
    """One called off, one live in each game, two paused, and a challenge."""
    this_process().clock.beat()
    tables.do(tables.begin(ada, bo, private=True), changes.call_off, 1)
    offers.post(account("Cy"), 10, game="ex", private=True, rated=False, watchable=True)
    tables.play(tables.begin(ada, bo, minutes=30), "end", "end")
    tables.take_turns(tables.begin(guest, account("Di"), game="versus", minutes=10), 2)
    match_from_here.start(finished, 10, bo, "hard")
    start_practice(bo, "medium", game="versus", minutes=NO_CLOCK)


def race(ada, guest):
    """A series with one race over and the next under way."""
    series = racing.hosted("Zoë", "=1+1", host=ada, minutes=10)
    race_writer.join(series.pk, guest, "Zoë")
    racing.started(series)
    racing.play(series, "=1+1")
    racing.play(series, "Zoë", "ldru" * 5)
    racing.run_out(series)
    race_writer.race_again(series.pk)
    racing.started(series)
    racing.play(series, "Zoë", "ldr")


if __name__ == "__main__":
    main()
