"""A host who starts one race after another through the faults, the racers, and their checks."""

import itertools
import re
import time
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from games.races import boards, writer
from games.races.models import Phase, Race
from games.rules.board import Direction
from games.rules.runs import advance, opening, to_letters
from tests.faults.crowd import CONNECTION_ERRORS, KEYS, CrowdPlayer
from tests.races.live.sockets import open_socket, signal_in
from tests.solo.playing import Screen
from tests.support.visitors import session_cookie_in

_COMMANDS = {Phase.WAITING: "start", Phase.OVER: "again"}


class RaceHost(CrowdPlayer):
    """Follows the series over its socket, as the host's page does."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.series = writer.host(self.player, side=4, minutes=1)

    def play(self):
        while True:
            self.server = self.rng.choice(self.servers)
            session = self.cookies[session_cookie_in(self.cookies)]
            with (
                suppress(*CONNECTION_ERRORS),
                open_socket(self.server, self.series, session) as socket,
            ):
                self._follow(socket)
            self.sleep(0.2)

    def _follow(self, socket):
        while True:
            self.sleep(0)
            if self.should_pause.is_set():
                self.has_paused.set()
            with suppress(TimeoutError):
                phase = signal_in(socket.recv(0.1)).get("phase")
                self.confirmed += 1
                if phase in _COMMANDS:
                    path = f"{self.series.get_absolute_url()}host/"
                    assert self.post(path, {"do": _COMMANDS[phase]}).status_code == 204


class Racer(CrowdPlayer):
    """Reloads the page before each post, and plays slowly enough that most races end on time."""

    def __init__(self, servers, name, seed, series):
        super().__init__(servers, name, seed)
        writer.join(series.pk, self.player, name)
        self._path = series.get_absolute_url()
        self.keys = defaultdict(list)
        """By race, the keys that were answered."""
        self.last_key = {}
        """By race, a key that was answered too late: its first sending may have counted."""
        self.clocks = defaultdict(list)
        """By race: when the page was asked for, the milliseconds that it showed, when it came."""

    def play(self):
        for token in itertools.count():
            self.sleep(self.rng.uniform(0.3, 0.7))
            self.pause_if_asked()
            asked_at, screen = time.time(), Screen(self, self._path)
            if "run" in screen.fields:
                race_id = int(re.search(r'data-slot="/races/results/(\d+)/"', screen.html)[1])
                ms_left = int(screen.html.split('data-ms="')[1].split('"')[0])
                self.clocks[race_id].append((asked_at, ms_left, time.time()))
                if screen["state"] == "playing":
                    self._move(screen, race_id, f"post{token}")
                self.confirmed += 1

    def get(self, path):
        """The address of a series of open races leads on to one of them."""
        response = super().get(path)
        return super().get(response["Location"]) if response.status_code == 302 else response

    def _move(self, screen, race_id, token):
        key = self.rng.choice(KEYS)
        response = screen.move(key, token=token)
        if response.status_code == 200:
            self.keys[race_id].append(key)
            self.note_run(screen)
        else:
            assert response.text == "Time is up." or screen["state"] == "over", response.text
            self.last_key.setdefault(race_id, key)


def check_races(host, racers, outages):
    """Returns a sentence that says how much was checked."""
    moves = sum(map(_check_runs, racers))
    spanning = sum(_check_clocks(racer, outages) for racer in racers)
    assert spanning
    races = list(host.series.races.order_by("number"))
    assert all(race.phase == Phase.OVER for race in races[:-1])
    ended = [race for race in races if race.phase == Phase.OVER]
    for race in ended:
        entries = list(race.entries.with_places().select_related("run"))
        scores = [entry.run.score if entry.run else 0 for entry in entries]
        assert len(entries) == len(racers)
        assert [entry.score for entry in entries] == scores
        places = [1 + sum(other > score for other in scores) for score in scores]
        assert [entry.place for entry in entries] == places
        assert all(entry.run.finished_at <= race.ended_at for entry in entries if entry.run)
    return (
        f"Checked {moves} racers' moves, {len(ended)} finished races and {spanning} readings of "
        "a race's clock across an outage."
    )


def series_of_open_races(host):
    """More one-minute races than a racer can finish. The series' page leads to each in turn."""
    terms = {"side": 4, "minutes": 1, "closes_at": timezone.now() + timedelta(days=1)}
    race = writer.host_open_race(host, **terms)
    for _ in range(20):
        race = writer.open_next(race, host, **terms)
    return race.series


def check_open_races(racers, outages):
    """Returns a sentence that says how much was checked."""
    moves = sum(map(_check_runs, racers))
    spanning = sum(_check_clocks(racer, outages) for racer in racers)
    assert spanning
    finished = 0
    for racer in racers:
        runs = list(racer.player.runs.order_by("pk"))
        assert len({run.number for run in runs}) == len(runs), "There is one attempt at each race."
        for run in runs[:-1]:
            assert (run.race_entry.score, run.deadline) == (run.score, None)
            assert run.finished_at <= run.race_entry.finished_at
            finished += 1
    return (
        f"In open races, checked {moves} moves, {finished} finished attempts and {spanning} "
        "readings of a racer's clock across an outage."
    )


def _check_runs(racer):
    """Each run holds exactly the moves that the confirmed keys make."""
    runs = racer.player.runs.all()
    for race in Race.objects.filter(pk__in=racer.keys).exclude(pk__in=runs.values("number")):
        assert not _moves_of(boards.unsaved_run(race, None), racer.keys[race.pk])
    for run in runs:
        keys = racer.keys[run.number]
        with_last = [*keys, racer.last_key[run.number]] if run.number in racer.last_key else keys
        assert run.moves in (_moves_of(run, keys), _moves_of(run, with_last))
    return sum(run.moves_made for run in runs)


def _moves_of(run, keys):
    position, moves = opening(run.terms, run.seed), []
    for key in map(Direction, keys):
        if step := advance(position, key, run.terms, run.seed):
            position = step.after
            moves.append(key)
    return to_letters(moves)


def _check_clocks(racer, outages):
    """Between two readings, the clock ran for no longer than the site was up."""
    spanning = 0
    for readings in racer.clocks.values():
        for (start, earlier, _), (_, later, end) in itertools.pairwise(readings):
            overlaps = [min(end, up) - max(start, down) for down, up in outages]
            down_time = sum(max(0, overlap) for overlap in overlaps)
            assert earlier - later <= (end - start - down_time) * 1000 + 2
            spanning += down_time > 0
    return spanning
