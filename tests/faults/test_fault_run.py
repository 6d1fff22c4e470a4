"""Kills servers and restarts Redis and PostgreSQL under a playing crowd, then checks the database.

`make faults` runs the full form.
"""

import random
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.matches import registry
from games.matches.models import Match
from games.matches.ratings.models import RatingChange
from games.solo.models import Run
from tests.faults import challengers, club_members, match_players, racers, solo_players
from tests.faults.challengers import Challenger, Friend
from tests.faults.club_members import LeaguePlayer, Pupil, Teacher
from tests.faults.crowd import check_versions, versions_shown
from tests.faults.fault_maker import FaultMaker, plan
from tests.faults.match_players import MatchPlayer, PlayerByDays, Spectator, has_caught_up
from tests.faults.racers import RaceHost, Racer, series_of_open_races
from tests.faults.solo_players import SoloPlayer, Uploader
from tests.matches.by_days.helpers import by_days
from tests.support.audit import assert_awarded_once, assert_games_replay
from tests.support.disk import Disk
from tests.support.servers import MANAGE_PY

pytestmark = pytest.mark.sweep

_SYNC_MS = 5
"""With a slow disk, writes share their commits, and many a power cut falls within a sync."""


class Crowd:
    def __init__(self, servers, seed):
        def new(kind, name, *arguments, **options):
            self.players.append(kind(servers, name, seed, *arguments, **options))
            return self.players[-1]

        self.players = []
        self.challenger = new(Challenger, "Challenger")
        self.friend = new(Friend, "Friend", challenger=self.challenger)
        self.solo = [new(SoloPlayer, f"SoloPlayer{n}") for n in range(2)]
        self.solo += [self.challenger, self.friend]
        self.uploader = new(Uploader, "Uploader")

        games = ["ex"] * 4 + ["versus"] * 2
        self.seated = [new(MatchPlayer, f"MatchPlayer{n}", game=g) for n, g in enumerate(games)]
        self.seated += [new(MatchPlayer, f"Learner{g}", game=g, bot="easy") for g in registry.GAMES]
        self.spectator = new(Spectator, "Spectator", watches=self.seated[0])
        self.invited = new(PlayerByDays, "Invited", game="versus")
        inviter = new(PlayerByDays, "Inviter", game="versus", challenges=self.invited.player)
        by_days(inviter.player, self.invited.player, game="versus")
        self.seated += [inviter, self.invited]

        self.race_host = new(RaceHost, "RaceHost")
        self.racers = [new(Racer, f"Racer{n}", self.race_host.series) for n in range(3)]
        open_races = series_of_open_races(self.race_host.player)
        self.open_racers = [new(Racer, f"OpenRacer{n}", open_races) for n in range(2)]

        self.teacher = new(Teacher, "Teacher")
        self.solo += [self.teacher, new(Pupil, "Pupil", teacher=self.teacher)]
        league_host = new(LeaguePlayer, "LeagueHost", club=self.teacher.club)
        league_guest = new(LeaguePlayer, "LeagueGuest", club=self.teacher.club, host=league_host)
        self.seated += [league_host, league_guest]

    def has_done_everything(self):
        """Whether each check has something to check."""
        rated = set(RatingChange.objects.values_list("game", flat=True))
        has_challenged = self.friend.answers and self.invited.accepted
        return (
            has_challenged
            and rated == set(registry.GAMES)
            and club_members.has_results_of_each_kind()
        )

    def check(self, outages):
        """Returns sentences that say how much was checked."""
        check_versions(versions_shown(self.players))
        moves = sum(map(solo_players.check_runs, self.solo))
        uploads = solo_players.check_uploads(self.uploader)
        challenges = challengers.check_challenges(self.challenger, self.friend)
        actions = sum(map(match_players.check_actions, self.seated))
        watched = match_players.check_spectator(self.spectator)
        accepted = match_players.check_challenges_by_days(self.invited)
        spanning = match_players.check_clocks(self.seated, outages)
        assert_games_replay()
        assert_awarded_once()
        return [
            f"Checked {moves} moves and {uploads} repeated uploads in {Run.objects.count()} runs, "
            f"and {challenges} challenges to a friend.",
            f"Checked {actions} actions in {Match.objects.count()} matches, {watched} boards of a "
            f"spectator, {accepted} challenges by days, {spanning} turns across an outage and "
            f"{RatingChange.objects.count()} rating changes.",
            racers.check_races(self.race_host, self.racers, outages),
            racers.check_open_races(self.open_racers, outages),
            club_members.check_club(self.teacher),
        ]


@pytest.mark.parametrize("kind", ["one process on SQLite", "two on PostgreSQL and Redis"])
def test_nothing_confirmed_is_lost_doubled_or_charged(kind, site, look_at, request, tmp_path):
    kills, seed = (request.config.getoption(name) for name in ("kills", "fault_seed"))
    rng = random.Random(seed)
    if "SQLite" in kind:
        disk = Disk(tmp_path, _SYNC_MS)
        servers, services = [site(**disk.environment)], []
    else:
        database, redis = map(request.getfixturevalue, ["postgresql", "redis_server"])
        shared = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url()}
        disk, servers = None, [site(**shared), site(**shared)]
        # SIGQUIT is PostgreSQL's crash. The long form also stops it politely.
        services = [(redis, signal.SIGKILL, False), (database, signal.SIGQUIT, True)]
        if kills >= 10:
            services += [(redis, signal.SIGTERM, False), (database, signal.SIGINT, True)]
    for server in servers:
        server.program = MANAGE_PY
        look_at(server.start())
    crowd = Crowd(servers, seed)

    fault_maker = FaultMaker(servers, crowd.players, rng, disk)
    with ThreadPoolExecutor(len(crowd.players)) as threads:
        fault_maker.games = [threads.submit(player.run) for player in crowd.players]
        try:
            for fault in plan(kills, servers, services, rng):
                fault_maker.let_play()
                fault(fault_maker)
            fault_maker.let_play()
            fault_maker.wait_for(crowd.has_done_everything)
            if kills >= 10:  # The short form is over within a race's minute.
                fault_maker.wait_for(crowd.race_host.series.races.exclude(ended_at=None).exists)
            for player in crowd.players:
                player.should_pause.set()
            fault_maker.wait_for(lambda: all(each.has_paused.is_set() for each in crowd.players))
            fault_maker.wait_for(lambda: all(map(has_caught_up, crowd.seated)))
        finally:
            for player in crowd.players:
                player.should_stop.set()
    for game in fault_maker.games:
        game.result()
    for server in servers:
        server.stop()
        server.assert_no_traceback()

    print(
        f"\n{kind}, seed {seed}: {kills} kills, {len(services)} restarts of services, "
        f"{sum(end - start for start, end in fault_maker.outages):.0f} s with nothing up.",
        *crowd.check(fault_maker.outages),
        sep="\n",
    )
