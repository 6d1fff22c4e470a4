"""Nothing is confirmed or broadcast before it is on the disk.

Here every write succeeds and every sync fails. So a reply that didn't wait for its sync would
come all the same, however quick or slow the machine is.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from games.matches.play.pairing import start_match
from games.races import writer as race_writer
from games.rules.time_controls import DAY_MINUTES
from tests.matches.live.client import Table
from tests.races import racing
from tests.races.open_races import challenging
from tests.solo.offline.uploading import OfflineGame
from tests.solo.playing import Screen
from tests.support.disk import Disk
from tests.support.servers import MANAGE_PY
from tests.support.visitors import Visitor

pytestmark = pytest.mark.sweep

_SYNC_MS = 20
"""Long enough for posts to gather behind a sync, and so share the next commit."""


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path, _SYNC_MS)


@pytest.fixture
def server(disk, site, look_at):
    server = site(**disk.environment)
    server.program = MANAGE_PY
    return look_at(server.start())


def test_no_post_is_confirmed(server, disk):
    ada, *others = (Visitor(server, f"Player{number}") for number in range(6))
    series = racing.hosted(minutes=10)
    race_writer.join(series.pk, ada.player, "Ada")
    open_race = challenging.set_by(others[0].player, minutes=10)
    challenging.joined(open_race, "Ada", ada.player)
    screens = [Screen(ada, race.get_absolute_url()) for race in (racing.started(series), open_race)]
    screens += [Screen(visitor, "/classic/") for visitor in others]
    for screen in screens[1:-1]:  # The others' posts will each make a run.
        assert screen.move().status_code == 200
    upload = OfflineGame(ada, player=ada.player).circle(5).form()
    posts = [*(screen.move for screen in screens), partial(ada.post, "/play/upload/", upload)]

    def statuses():
        with ThreadPoolExecutor(len(posts)) as threads:
            return list(threads.map(lambda post: post().status_code, posts))

    with disk.failing_syncs():
        assert statuses() == [503] * len(posts)
    assert statuses() == [200] * len(posts)


@pytest.mark.parametrize("minutes", [10, DAY_MINUTES], ids=["live", "by days"])
def test_no_action_is_shown_to_anyone(minutes, server, disk):
    ada, bo, cy = (Visitor(server, name) for name in ("Ada", "Bo", "Cy"))
    match = start_match(ada.player, bo.player, game="ex", minutes=minutes, first=0, watchable=True)
    with ExitStack() as sockets:
        clients = [sockets.enter_context(each.sit_down(match.pk)) for each in (ada, bo, cy)]
        mover = clients[0]
        for client in clients:
            client.started()
        with disk.failing_syncs():
            mover.send("act", action="end", version=0)
            mover.send("nonsense")  # This is refused once the action has been dealt with.
            mover.signal("refused")
        # A socket keeps its messages in order, so this comes after any board that was sent.
        mover.send("resign")
        for client in clients:
            client.ended()
            boards = [Table(frame) for frame in client.frames if not frame.startswith("{")]
            assert {board.version for board in boards if board.turn != "over"} == {0}
