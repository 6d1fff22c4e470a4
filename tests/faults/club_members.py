"""A club that plays every kind of event through the faults, and its check."""

import itertools
import re
from io import StringIO

from django.core.management import call_command
from django.urls import reverse

from games.clubs.events import daily
from games.clubs.members import writer as members_writer
from games.clubs.models import Event, Result, Stage, Standing
from games.races.models import Phase
from games.rules.runs import from_letters
from games.solo.rounds.stock import stock_rounds
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import fields_for
from tests.faults.crowd import KEYS
from tests.faults.match_players import MatchPlayer
from tests.faults.solo_players import SoloPlayer
from tests.solo.playing import Screen

_KINDS = ["live_race", "round", "open_race"]
_ROUND = stock_rounds()[0]


class _ClubPlayer(SoloPlayer):
    """Plays the Daily Board, and then each event that is set."""

    most_keys = 16

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.entered, self.finished = [], []
        """The ids of events."""

    def play(self):
        self.play_at("/daily/", self.random_keys())
        for number, kind in enumerate(itertools.cycle(_KINDS)):
            event_id = self.find_event(number, kind)
            link = self.follow(reverse("clubs:enter", args=[self.member.club_id, event_id]))
            self.entered.append(event_id)
            if kind == "live_race":
                self.wait_for_start(event_id, link)
                self.play_at(link, self.random_keys())
            elif kind == "round":
                self.play_at(link, from_letters(_ROUND.solution))
            else:
                self.play_at(link, iter(KEYS * 4))
                self.follow(f"{link}finish/")
            self.finished.append(event_id)

    def wait_for_start(self, event_id, link):
        self.wait_for(lambda: "run" in Screen(self, link).fields)


class Pupil(_ClubPlayer):
    def __init__(self, *arguments, teacher):
        super().__init__(*arguments)
        self._teacher, self.member = teacher, join(teacher.club, str(self.player), self.player)
        teacher.pupils.append(self)

    def find_event(self, number, kind):
        self.wait_for(lambda: len(self._teacher.entered) > number)
        return self._teacher.entered[number]


class Teacher(_ClubPlayer):
    """Sets each event when they come to it, and plays it too."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.member, self.pupils = start_club(self.player), []
        self.club = self.member.club
        daily.set_counting(self.club.pk, True)

    def find_event(self, number, kind):
        form = fields_for(minutes=10, round=_ROUND.number, token=f"form{number}")
        address = self.follow(reverse("clubs:new_event", args=[self.club.pk, kind]), form)
        if (
            kind == "live_race"
        ):  # Its form leads to the race, which the list links to after its event.
            page = self.get(reverse("clubs:events", args=[self.club.pk])).text
            return _last_event_id(page[: page.index(address)])
        return _last_event_id(address)

    def wait_for_start(self, event_id, link):
        self.wait_for(lambda: all(event_id in pupil.entered for pupil in self.pupils))
        assert self.post(f"{link}host/", {"do": "start"}).status_code == 204
        super().wait_for_start(event_id, link)


class LeaguePlayer(MatchPlayer):
    """Plays one live league for two after another. The host among them sets each."""

    last_version = 6

    def __init__(self, *arguments, club, host=None):
        super().__init__(*arguments, game="versus")
        self.member = join(club, str(self.player), self.player)
        self._numbers, self._is_host = itertools.count(), host is None
        self.leagues = host.leagues if host else []
        if host:
            self.opponent, host.opponent = host.member, self.member
        else:
            members_writer.set_host(self.member, True)

    def find_match(self):
        self.latest, number = None, next(self._numbers)
        if self._is_host:
            self.leagues.append(self._set_league(number))
        while len(self.leagues) <= number:
            self.sleep(0.1)
        path = reverse("clubs:play_in_league", args=[self.member.club_id, self.leagues[number]])
        while "/versus/" not in (address := self.follow(path, {"member": self.opponent.pk})):
            self.sleep(0.2)
        return address.split("/")[2]

    def _set_league(self, number):
        form = fields_for(game="versus", minutes=5, token=f"league{number}")
        players = [("players", member.pk) for member in (self.member, self.opponent)]
        path = reverse("clubs:new_event", args=[self.member.club_id, "league"])
        return _last_event_id(self.follow(path, [*form.items(), *players]))


def _last_event_id(text):
    return int(re.findall(r"/events/(\d+)/", text)[-1])


def has_results_of_each_kind():
    return set(Result.objects.values_list("event__kind", flat=True)) == {*_KINDS, "daily", "league"}


def check_club(teacher):
    """Each result is there once, and the table is as a rebuild makes it. Returns a sentence."""
    events = Event.objects.filter(kind__in=_KINDS).order_by("pk")
    assert [event.pk for event in events] == teacher.entered, "Each form made one event."
    for pupil in (teacher, *teacher.pupils):
        results = pupil.member.results.select_related("event", "run")
        assert all(result.run.player == pupil.player for result in results)
        # A live race has no results until its last racer has finished.
        due = events.filter(pk__in=pupil.finished).exclude(race__phase=Phase.RUNNING)
        assert list(events.filter(results__in=results)) == list(due)
        assert results.filter(event__kind="daily").count() == 1
    for event in Event.objects.filter(league__fixtures__isnull=False):
        fixture = event.league.fixtures.get()
        is_over = bool(fixture.match and fixture.match.ended_at)
        assert (fixture.stage == Stage.PLAYED) == is_over
        assert sum(event.results.values_list("score", flat=True)) == (2 if is_over else 0)

    stored = _results_and_table()
    Result.objects.all().delete()
    Standing.objects.all().delete()
    call_command("rebuild_seasons", stdout=StringIO())
    assert _results_and_table() == stored
    played = Event.objects.exclude(results=None).count()
    return (
        f"In a club, checked {len(stored[0])} results of {played} events, and the season's table."
    )


def _results_and_table():
    results = Result.objects.values_list("event", "member", "score", "run", "points")
    return set(results), set(Standing.objects.values_list("season", "member", "points", "played"))
