"""Kills servers and restarts Redis and PostgreSQL under a playing crowd, then checks the books.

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

from games.matches.models import Match
from games.matches.ratings.models import RatingChange
from games.rules.board import Direction
from games.rules.runs import advance, opening, outcome, to_letters
from games.solo.models import Run
from tests.faults.crowd import Duelist, Soloist
from tests.servers import wait_until
from tests.site.audit import assert_awarded_once, assert_games_replay

pytestmark = pytest.mark.own_site

_DARK_SECONDS = 3
_LEEWAY_SECONDS = 1
"""A server's first heartbeat can come a moment before the test sees that it is up."""


class Saboteur:
    def __init__(self, servers, crowd, rng):
        self.servers, self.crowd, self.rng = servers, crowd, rng
        self.blackouts = []
        """When nothing could be played, from and to."""
        self.games = []

    def wait_for(self, condition):
        def is_met():
            for game in self.games:
                assert not game.done(), game.result()
            return condition()

        wait_until(is_met, seconds=120)

    def let_play(self):
        """Until everyone has got on since the last fault, and then for a random while."""
        before = {player: player.confirmed for player in self.crowd}
        self.wait_for(lambda: all(player.confirmed > before[player] + 2 for player in before))
        time.sleep(self.rng.uniform(0, 1.5))

    def kill(self, victims):
        for server in victims:
            server.stop(signal.SIGKILL)
            server.assert_no_traceback()
        with self._blackout(len(victims) == len(self.servers)):
            victims[0].start()
        for server in victims[1:]:
            server.start()

    def restart(self, service, how, stops_play):
        service.stop(how)
        with self._blackout(stops_play):
            time.sleep(self.rng.uniform(0, 2))
            service.start()

    @contextmanager
    def _blackout(self, is_total):
        began = time.time()
        time.sleep(_DARK_SECONDS if is_total else 0)
        yield
        if is_total:
            self.blackouts.append((began, time.time()))


def plan(kills, servers, services, rng):
    """Each fault as a function of the saboteur. Every third kill takes all servers at once."""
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
        look_at(server.start())
    soloists = [Soloist(servers, f"Soloist{n}", seed) for n in range(2)]
    duelists = [Duelist(servers, f"Duelist{n}", seed) for n in range(4)]
    duelists.append(Duelist(servers, "Learner", seed, bot="easy"))
    crowd = soloists + duelists
    connection.close()

    saboteur = Saboteur(servers, crowd, rng)
    with ThreadPoolExecutor(len(crowd)) as threads:
        saboteur.games = [threads.submit(player.run) for player in crowd]
        try:
            for fault in plan(kills, servers, services, rng):
                saboteur.let_play()
                fault(saboteur)
            saboteur.let_play()
            saboteur.wait_for(RatingChange.objects.exists)
            for player in crowd:
                player.resting.set()
            saboteur.wait_for(lambda: all(player.at_rest.is_set() for player in crowd))
            saboteur.wait_for(lambda: all(map(has_caught_up, duelists)))
        finally:
            for player in crowd:
                player.dismissed.set()
    for game in saboteur.games:
        game.result()
    for server in servers:
        server.stop()
        server.assert_no_traceback()

    moves = sum(map(check_runs, soloists))
    actions = sum(map(check_actions, duelists))
    spanning = check_clocks(duelists, saboteur.blackouts)
    assert_games_replay()
    assert_awarded_once()
    print(
        f"\n{kind}, seed {seed}: {kills} kills, {len(services)} restarts of services, "
        f"{sum(end - start for start, end in saboteur.blackouts):.0f} s with nothing up. "
        f"Checked {moves} moves in {Run.objects.count()} runs, {actions} actions in "
        f"{Match.objects.count()} matches, {spanning} turns across a blackout and "
        f"{RatingChange.objects.count()} rating changes."
    )


def has_caught_up(duelist):
    live = duelist.player.seats.filter(ended_at=None).values_list("match", "match__version")
    return duelist.latest in (list(live) or [None])


def check_runs(soloist):
    """The stored runs are exactly those that the confirmed keys make."""
    runs = soloist.player.runs.in_bulk()
    assert runs.keys() == soloist.keys.keys()
    for run in runs.values():
        position, moves = opening(run.terms, run.seed), []
        for key in map(Direction, soloist.keys[run.pk]):
            is_over = outcome(position, run.terms)
            if not is_over and (step := advance(position, key, run.terms, run.seed)):
                position = step.after
                moves.append(key)
        assert run.moves == to_letters(moves)
        assert ",".join(map(str, run.cells)) == soloist.shown[run.pk]
    return sum(run.moves_made for run in runs.values())


def check_actions(duelist):
    """Every board that was shown is in the record, and the seat's actions are those it sent."""
    count = 0
    matches = {seat.match_id: seat for seat in duelist.player.seats.select_related("match")}
    boards = {}
    for match_id, seat in matches.items():
        boards[match_id, 0] = seat.match.opening.board
        for version, step in enumerate(seat.match.replay()):
            boards[match_id, version + 1] = step.position.board
            assert step.action not in ("timeout", "call off")
            if step.seat == seat.number:
                assert step.action == duelist.sent[match_id, version][0]
                count += 1
    for moment, (cells, _) in duelist.seen.items():
        assert boards[moment] == cells
    return count


def check_clocks(duelists, blackouts):
    """No action was charged more than the time that the site was up since the one before."""
    sent = [(*key, at) for duelist in duelists for key, (_, at) in duelist.sent.items()]
    seen = [(*key, at) for duelist in duelists for key, (_, at) in duelist.seen.items()]
    spanning = 0
    for match in Match.objects.all():
        sends, sights = ([(v, at) for m, v, at in notes if m == match.id] for notes in (sent, seen))
        for version, step in enumerate(match.replay()):
            start = max([match.created_at.timestamp()] + [at for v, at in sends if v < version])
            end = min([time.time()] + [at for v, at in sights if v > version])
            overlaps = [min(end, up) - max(start, down) for down, up in blackouts]
            dark = sum(max(0, overlap - _LEEWAY_SECONDS) for overlap in overlaps)
            assert step.elapsed_ms <= (end - start - dark) * 1000 + 2, (match, version, step.action)
            spanning += dark > 0
    assert spanning
    return spanning
