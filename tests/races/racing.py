"""Sets races up through the writer, and plays them over HTTP."""

from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.races import standings, writer
from games.races.models import Phase, Race
from games.rules.runs import from_letters
from games.solo.models import Run
from games.solo.play import openings
from games.solo.play import writer as run_writer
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
    """End the current phase at once, as the timekeeper would at its deadline."""
    Race.objects.filter(series=series).exclude(deadline=None).update(deadline=0)
    writer.advance(series.pk)
    return series.latest_race()


def started(series):
    """Start the waiting race and skip its countdown."""
    writer.start(series.pk)
    assert run_out(series).phase == Phase.RUNNING
    return series


def run_of(series, name):
    return Run.objects.filter(race_entry__racer=racer(series, name)).latest("pk")


def play(series, name, letters="ldru" * 2000):
    """Play these moves. By default there are enough of them to lock the board."""
    race, player, now = series.latest_race(), racer(series, name).player, timezone.now()
    run = race.entries.get(racer__player=player).run or openings.fresh_run(race.slot, player, now)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters)), now)
    return run_of(series, name)


def set_scores(series, **scores):
    """Each of these racers makes a move, and has this score."""
    for name, score in scores.items():
        Run.objects.filter(pk=play(series, name, "ldru").pk).update(score=score)
    return series


def raced(series, **scores):
    """Play the series' next race to its end, with these scores."""
    writer.race_again(series.pk)
    return run_out(set_scores(started(series), **scores))


def placings(race):
    rows = standings.live(race) if race.phase == Phase.RUNNING else standings.final(race)
    return [(row.place, row.name, row.score) for row in rows]


def page_of(series, player):
    return client_of(player).get(series.get_absolute_url()).text


def download(series, kind="csv"):
    return client_of(series.host).get(f"{series.get_absolute_url()}results.{kind}").content


def screen_of(series, name):
    return Screen(client_of(racer(series, name).player), series.get_absolute_url())


def command(client, series, **values):
    return client.post(f"{series.get_absolute_url()}host/", values, headers=HTMX)
