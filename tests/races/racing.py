"""Sets races up through the writer, and plays them over HTTP."""

from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.races import writer
from games.races.models import Phase, Race
from games.rules.runs import from_letters
from games.solo import writer as run_writer
from games.solo.models import Run
from tests.solo.playing import Screen

HTMX = {"HX-Request": "true"}


def client_of(player):
    client = Client()
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    return client


def hosted(*names, host=None, side=4, minutes=3):
    """A waiting series with a guest under each name."""
    series = writer.host(host or Player.objects.create_guest(), side, minutes)
    for name in names:
        writer.join(series.pk, Player.objects.create_guest(), name)
    return series


def racer(series, name):
    return series.racers.get(name=name)


def run_out(series):
    """Let the phase's time be up, and do as the timekeeper does."""
    Race.objects.filter(series=series).exclude(deadline=None).update(deadline=0)
    writer.advance(series.pk)
    return series.latest_race()


def started(series):
    writer.start(series.pk)
    assert run_out(series).phase == Phase.RUNNING
    return series


def run_of(series, name):
    return Run.objects.filter(race_entry__racer=racer(series, name)).latest("pk")


def play(series, name, letters="ldru" * 2000):
    """These keys, or round and round until the board locks."""
    run = run_of(series, name)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters)), timezone.now())
    return run_of(series, name)


def screen_of(series, name):
    return Screen(client_of(racer(series, name).player), series.get_absolute_url())


def command(client, series, **values):
    return client.post(f"{series.get_absolute_url()}host/", values, headers=HTMX)
