"""Sets open races up through the writer, and plays them over HTTP."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from games.inbox import waiting
from games.races import standings, writer
from games.rules.runs import from_letters
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import openings
from games.solo.play import writer as run_writer
from tests.races.racing import client_of
from tests.solo.playing import Screen

CIRCLING = "ldru" * 2000
"""Enough keys to lock any board."""


def finished(player, mode=Mode.CLASSIC, seed="challenge", **terms):
    """A locked endless run. Its seed and its opening are fixed, so its score is too."""
    now = timezone.now()
    run = openings.fresh_run(Slot(mode), player, now)
    run.seed, run.cells = seed, [2, 2, *[0] * (len(run.cells) - 2)]
    run.stored_terms |= {"opening": run.cells, **terms}
    vars(run).pop("terms", None)
    run_writer.move(run, run_writer.steps_for(run, from_letters(CIRCLING)), now)
    return Run.objects.get(pk=run.pk)


def challenged(player, **options):
    return writer.challenge(finished(player, **options), "Ann")


def set_by(host, minutes=2, days=7):
    race = writer.host_open_race(host, 4, minutes, timezone.now() + timedelta(days=days))
    race.seed = "homework"
    race.save(update_fields=["seed"])
    return race


def joined(race, name, player=None):
    player = player or Player.objects.create_guest()
    writer.join(race.series_id, player, name)
    return player


def play(race, player, letters="ldru" * 5, score=None):
    """Make these moves, and give the run this score."""
    now = timezone.now()
    run = entry_of(race, player).run or openings.fresh_run(race.slot, player, now)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters)), now)
    if score is not None:
        Run.objects.filter(pk=run.pk).update(score=score)
    return Run.objects.get(pk=run.pk)


def attempt(race, player, score):
    run = play(race, player, score=score)
    writer.finish_early(race, player)
    return Run.objects.get(pk=run.pk)


def entry_of(race, player):
    return race.entries.get(racer__player=player)


def screen(race, player):
    return Screen(client_of(player), race.get_absolute_url())


def press(race, player, button):
    return client_of(player).post(f"{race.get_absolute_url()}{button}/")


def table(race):
    return [(row.name, row.score, *row.marks) for row in standings.live(race)]


def keep_time():
    """Do what the timekeeper would."""
    for series_id in writer.due().values_list("series", flat=True):
        writer.advance(series_id)


def inbox(player):
    return [item.title for item in waiting.items_of(player.pk)]
