import re
import shutil
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from games.solo.models import Run
from tests.servers import wait_until
from tests.site.audit import assert_games_replay
from tests.site.visitors import Visitor
from tests.solo.playing import Screen

pytestmark = pytest.mark.own_site


def test_a_backup_taken_during_play_restores_the_site(site, look_at, tmp_path):
    server = site().start()
    resting, busy = Visitor(server), Visitor(server)
    paused = Screen(resting, "/classic/")
    paused.move()
    playing, is_done = Screen(busy, "/easy/"), threading.Event()

    def play():
        while not is_done.wait(0.01):
            reply = playing.move() if playing["hint"] else playing.post(do="restart")
            assert reply.status_code == 200

    with ThreadPoolExecutor() as threads:
        game = threads.submit(play)
        try:
            before = wait_until(lambda: int(playing["version"]))
            said = server.run("backup", f"{tmp_path}/backups/")
        finally:
            is_done.set()
        game.result()
    copy = Path(re.search(r"Backed up to (.*)", said)[1])
    assert list(copy.parent.iterdir()) == [copy]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600

    server.stop()
    restored = shutil.copy(copy, tmp_path / "restored.sqlite3")
    resting.server = look_at(site(DATABASE_URL=f"sqlite:///{restored}").start())
    assert Run.objects.filter(mode="easy").first().moves_made >= before
    assert_games_replay()
    assert Screen(resting, "/classic/")["cells"] == paused["cells"]
    assert paused.move().status_code == 200


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(site, tmp_path):
    server, database = site(), tmp_path / "tiledeck.sqlite3"
    assert "there is no database" in server.run("backup", tmp_path / "copy", status=1)
    database.write_text("Dear diary," * 100)
    assert "already exists" in server.run("backup", database, status=1)
    assert "not a database" in server.run("backup", tmp_path / "copy", status=1)
    assert list(tmp_path.iterdir()) == [database]
    elsewhere = site(DATABASE_URL="postgres://127.0.0.1:1/games")
    assert "pg_dump" in elsewhere.run("backup", status=1)
