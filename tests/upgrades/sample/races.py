"""The sample's races outside its club."""

from games.races import writer as race_writer
from tests.races import racing
from tests.races.open_races import challenging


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


def challenge(sender, friend):
    """A challenge that was answered, and a challenge back that waits for its sender."""
    first = challenging.challenged(sender)
    challenging.play(first, challenging.joined(first, "Friend", friend), challenging.CIRCLING)
    race_writer.open_next(first, friend)


def set_open_race(host, racer):
    """One racer has finished, and `racer`'s clock is running."""
    race = challenging.set_by(host, minutes=10)
    challenging.play(race, challenging.joined(race, "Early"), challenging.CIRCLING)
    challenging.play(race, challenging.joined(race, "Late", racer))
