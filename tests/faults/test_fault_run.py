"""Kills servers and restarts Redis and PostgreSQL under a playing crowd, then checks the database.

`make faults` runs the full form.
"""

import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from operator import methodcaller

import pytest
from django.db import connection

from games.matches import registry
from games.matches.models import Match
from games.matches.ratings.models import RatingChange
from games.rules.board import Direction
from games.rules.runs import advance, opening, outcome, to_letters
from games.solo.models import Run
from tests.faults.crowd import MatchPlayer, PlayerByDays, SoloPlayer
from tests.faults.racers import RaceHost, Racer, check_open_races, check_races, series_of_open_races
from tests.matches.by_days.helpers import by_days
from tests.support.audit import assert_awarded_once, assert_games_replay
from tests.support.servers import MANAGE_PY, wait_until

pytestmark = pytest.mark.sweep

_OUTAGE_SECONDS = 3
_LEEWAY_SECONDS = 1
"""A server's first heartbeat can come a moment before the test sees that it is up."""


class FaultMaker:
    def __init__(self, servers, crowd, rng):
        self.servers, self.crowd, self.rng = servers, crowd, rng
        self.outages = []
        """The start and end of each time when nothing could be played."""
        self.games = []

    def wait_for(self, condition):
        def is_met():
            for game in self.games:
                assert not game.done(), game.result()
            return condition()

        wait_until(is_met, seconds=120)

    def let_play(self):
        """Wait until every player has had three more moves confirmed, and then a random time."""
        before = {player: player.confirmed for player in self.crowd}
        self.wait_for(lambda: all(player.confirmed > before[player] + 2 for player in before))
        time.sleep(self.rng.uniform(0, 1.5))

    def kill(self, victims):
        for server in victims:
            server.stop(signal.SIGKILL)
            server.assert_no_traceback()
        with self._outage(len(victims) == len(self.servers)):
            victims[0].start()
        for server in victims[1:]:
            server.start()

    def restart(self, service, how, stops_play):
        service.stop(how)
        with self._outage(stops_play):
            time.sleep(self.rng.uniform(0, 2))
            service.start()

    @contextmanager
    def _outage(self, is_total):
        began = time.time()
        time.sleep(_OUTAGE_SECONDS if is_total else 0)
        yield
        if is_total:
            self.outages.append((began, time.time()))


def plan(kills, servers, services, rng):
    """Each fault as a function of a FaultMaker. Every third kill takes all servers at once."""
    faults = []
    while kills > 0:
        count = 1 if len(faults) % 3 else min(kills, len(servers))
        faults.append(methodcaller("kill", rng.sample(servers, count)))
        kills -= count
    faults += [methodcaller("restart", *service) for service in services]
    rng.shuffle(faults)
    return faults


@pytest.mark.parametrize("kind", ["one process on SQLite", "two on PostgreSQL and Redis"])
def test_nothing_confirmed_is_lost_doubled_or_charged(kind, site, look_at, request):
    kills, seed = (request.config.getoption(name) for name in ("kills", "fault_seed"))
    rng = random.Random(seed)
    if "SQLite" in kind:
        servers, services = [site()], []
    else:
        database, redis = map(request.getfixturevalue, ["postgresql", "redis_server"])
        shared = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url()}
        servers = [site(**shared), site(**shared)]
        # SIGQUIT is PostgreSQL's crash. The long form also stops it politely.
        services = [(redis, signal.SIGKILL, False), (database, signal.SIGQUIT, True)]
        if kills >= 10:
            services += [(redis, signal.SIGTERM, False), (database, signal.SIGINT, True)]
    for server in servers:
        server.program = MANAGE_PY
        look_at(server.start())
    solo_players = [SoloPlayer(servers, f"SoloPlayer{n}", seed) for n in range(2)]
    match_players = [
        MatchPlayer(servers, f"MatchPlayer{n}", seed, game=game)
        for n, game in enumerate(["ex"] * 4 + ["versus"] * 2)
    ]
    match_players += [
        MatchPlayer(servers, f"Learner{n}", seed, game=game, bot="easy")
        for n, game in enumerate(registry.GAMES)
    ]
    invited = PlayerByDays(servers, "Invited", seed, game="versus")
    inviter = PlayerByDays(servers, "Inviter", seed, game="versus", challenges=invited.player)
    by_days(inviter.player, invited.player, game="versus")
    match_players += [inviter, invited]
    race_host = RaceHost(servers, "RaceHost", seed)
    racers = [Racer(servers, f"Racer{n}", seed, race_host.series) for n in range(3)]
    open_races = series_of_open_races(race_host.player)
    open_racers = [Racer(servers, f"OpenRacer{n}", seed, open_races) for n in range(2)]
    crowd = [*solo_players, *match_players, race_host, *racers, *open_racers]
    connection.close()

    fault_maker = FaultMaker(servers, crowd, rng)
    with ThreadPoolExecutor(len(crowd)) as threads:
        fault_maker.games = [threads.submit(player.run) for player in crowd]
        try:
            for fault in plan(kills, servers, services, rng):
                fault_maker.let_play()
                fault(fault_maker)
            fault_maker.let_play()
            for game in registry.GAMES:
                fault_maker.wait_for(RatingChange.objects.filter(game=game).exists)
            if kills >= 10:  # The short form is over within a race's minute.
                fault_maker.wait_for(race_host.series.races.exclude(ended_at=None).exists)
            for player in crowd:
                player.should_pause.set()
            fault_maker.wait_for(lambda: all(player.has_paused.is_set() for player in crowd))
            fault_maker.wait_for(lambda: all(map(has_caught_up, match_players)))
        finally:
            for player in crowd:
                player.should_stop.set()
    for game in fault_maker.games:
        game.result()
    for server in servers:
        server.stop()
        server.assert_no_traceback()

    moves = sum(map(check_runs, solo_players))
    actions = sum(map(check_actions, match_players))
    spanning = check_clocks(match_players, fault_maker.outages)
    races = check_races(race_host, racers, fault_maker.outages, _LEEWAY_SECONDS)
    races += " " + check_open_races(open_racers, fault_maker.outages, _LEEWAY_SECONDS)
    assert_games_replay()
    assert_awarded_once()
    print(
        f"\n{kind}, seed {seed}: {kills} kills, {len(services)} restarts of services, "
        f"{sum(end - start for start, end in fault_maker.outages):.0f} s with nothing up. "
        f"Checked {moves} moves in {Run.objects.count()} runs, {actions} actions in "
        f"{Match.objects.count()} matches, {Match.objects.filter(game='versus').count()} "
        f"of them Versus, {spanning} turns across an outage and "
        f"{RatingChange.objects.count()} rating changes. {races}"
    )


def has_caught_up(match_player):
    live = match_player.player.seats.filter(ended_at=None).values_list("match", "match__version")
    return match_player.latest in (list(live) or [None])


def check_runs(solo_player):
    """The stored runs are exactly those that the confirmed keys make."""
    runs = solo_player.player.runs.in_bulk()
    assert runs.keys() == solo_player.keys.keys()
    for run in runs.values():
        position, moves = opening(run.terms, run.seed), []
        for key in map(Direction, solo_player.keys[run.pk]):
            is_over = outcome(position, run.terms)
            if not is_over and (step := advance(position, key, run.terms, run.seed)):
                position = step.after
                moves.append(key)
        assert run.moves == to_letters(moves)
        assert ",".join(map(str, run.cells)) == solo_player.shown[run.pk]
    return sum(run.moves_made for run in runs.values())


def check_actions(match_player):
    """Every board that was shown is in the record, and the seat's actions are those it sent."""
    count = 0
    matches = {seat.match_id: seat for seat in match_player.player.seats.select_related("match")}
    boards = {}
    for match_id, seat in matches.items():
        boards[match_id, 0] = seat.match.opening.board
        for version, step in enumerate(seat.match.replay()):
            boards[match_id, version + 1] = step.position.board
            assert step.action not in ("timeout", "call off")
            if step.seat == seat.number:
                assert step.action == match_player.sent[match_id, version][0]
                count += 1
    for moment, (cells, _) in match_player.seen.items():
        assert boards[moment] == cells
    return count


def check_clocks(match_players, outages):
    """No action was charged more than the time that the site was up since the one before."""
    sent = [
        (*key, at) for match_player in match_players for key, (_, at) in match_player.sent.items()
    ]
    seen = [
        (*key, at) for match_player in match_players for key, (_, at) in match_player.seen.items()
    ]
    spanning = 0
    for match in Match.objects.all():
        sends, views = ([(v, at) for m, v, at in notes if m == match.id] for notes in (sent, seen))
        for version, step in enumerate(match.replay()):
            start = max([match.created_at.timestamp()] + [at for v, at in sends if v < version])
            end = min([time.time()] + [at for v, at in views if v > version])
            overlaps = [min(end, up) - max(start, down) for down, up in outages]
            down_time = sum(max(0, overlap - _LEEWAY_SECONDS) for overlap in overlaps)
            assert step.elapsed_ms <= (end - start - down_time) * 1000 + 2, (
                match,
                version,
                step.action,
            )
            spanning += down_time > 0
    assert spanning
    return spanning
