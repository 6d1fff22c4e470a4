"""Kills servers and restarts services while a crowd plays."""

import signal
import time
from operator import methodcaller

from django.db import connection

from tests.faults.crowd import check_versions, versions_shown
from tests.support.servers import wait_until

_OUTAGE_SECONDS = 3


class FaultMaker:
    def __init__(self, servers, crowd, rng, disk=None):
        """With a `disk`, each kill is a power cut."""
        self.servers, self.crowd, self.rng, self.disk = servers, crowd, rng, disk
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
        connection.close()  # If it outlived the server, it would keep what a power cut loses.
        for server in victims:
            server.stop(signal.SIGKILL)
            server.assert_no_traceback()
        if self.disk:
            self.disk.cut_power()
        if len(victims) == len(self.servers):
            self._stay_down(_OUTAGE_SECONDS)
        # Once a server is back, the players would make a lost move again.
        check_versions(versions_shown(self.crowd))
        for server in victims:
            server.start()

    def restart(self, service, how, stops_play):
        connection.close()
        service.stop(how)
        seconds = self.rng.uniform(0, 2)
        if stops_play:
            self._stay_down(_OUTAGE_SECONDS + seconds)
        else:
            time.sleep(seconds)
        shown = versions_shown(self.crowd)
        service.start()
        check_versions(shown)

    def _stay_down(self, seconds):
        """The start that follows isn't counted, since a busy test may be slow to see its end."""
        began = time.time()
        time.sleep(seconds)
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
