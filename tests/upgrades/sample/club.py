"""The sample's club: a past season and a current one, each with every kind of event."""

from datetime import timedelta

from django.utils import timezone

from games.clubs.events import daily as daily_events
from games.clubs.events import writer as events
from games.clubs.events.rounds import ClubRound
from games.clubs.leagues import fixtures
from games.clubs.members import writer as members
from games.clubs.models import Season
from games.clubs.seasons import dates
from games.races import writer as race_writer
from games.rules import daily
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.clubs.leagues import leagues
from tests.matches import tables
from tests.races import racing
from tests.races.open_races import challenging
from tests.upgrades.sample.people import account
from tests.upgrades.sample.solo import play


def play_first_season(teacher, pupil):
    """Everyone plays everything. Then one leaves, one is removed and one deletes their account."""
    host = start_club(teacher)
    club = host.club
    daily_events.set_counting(club.pk, True)
    playing = [join(club, "Evi", pupil), *(join(club, name) for name in ("=1+1", "Left", "Rude"))]
    playing.append(join(club, "Deleted", account("Deleted")))

    live, open_race, round_ = (
        set_event(host, kind) for kind in ("live_race", "open_race", "round")
    )
    for member in playing:
        events.enter(live, member)
        events.enter(open_race, member)
    series = racing.started(live.race.series)
    for number, member in enumerate(playing, 1):
        keys = "ldru" * 3 * number
        racing.play(series, member.name, keys)
        challenging.play(open_race.race, member.player, keys)
        race_writer.finish_early(open_race.race, member.player)
        play(member.player, Slot(ClubRound.key, round_.pk), Round.objects.get(number=1).solution)
        _play_daily(member)
    racing.run_out(series)
    league = leagues.set_league(host, *playing[:3])
    leagues.beat(league, playing[0], playing[1])
    leagues.beat(league, playing[2], playing[0])

    members.leave(playing[2])
    members.remove(playing[3])
    playing[4].player.delete()
    return host


def start_second_season(host, player_round):
    """Every event is open. “Evi” has yet to play in each, and has a turn in the league."""
    today, club = timezone.localdate(), host.club
    ends_on = today + timedelta(weeks=12)
    dates.save(Season(club=club, number=2), "Winter", today, ends_on)
    evi, other = (club.members.get(name=name) for name in ("Evi", "=1+1"))

    events.enter(set_event(host, "live_race"), other)
    open_race = set_event(host, "open_race", name="Homework")
    events.enter(open_race, other)
    challenging.play(open_race.race, other.player, challenging.CIRCLING)
    round_ = set_event(host, "round", link=player_round.get_absolute_url())
    play(other.player, Slot(ClubRound.key, round_.pk), player_round.solution)
    _play_daily(other)
    match = leagues.meet(leagues.set_league(host, evi, other, host), evi, other)
    tables.take_turns(match, 2 if match.first == match.seat_of(evi.player) else 1)
    fixtures.play(leagues.set_league(host, host, other, minutes=5), host.pk, other.pk)


def _play_daily(member):
    play(member.player, Slot(Mode.DAILY, day=daily.day_of(timezone.now())))
