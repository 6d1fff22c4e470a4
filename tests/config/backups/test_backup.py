"""`tiledeck backup`, `tiledeck restore`, and the backup before an upgrade."""

import re
import shutil
import signal
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from accounts.models import Player
from config.backups import backup_file
from config.setup.environment import SetupError
from games.solo.models import Round, Run
from tests.solo.playing import Screen
from tests.support.audit import assert_games_replay, every_row
from tests.support.samples import SAMPLE_KEY, restore
from tests.support.servers import Server, wait_until
from tests.support.visitors import Visitor

SAMPLE_SESSION = "3ag3l8dddgrrdjwndhkpboeioftlcxig"


@pytest.fixture
def site_in(tmp_path, server_folder):
    """Makes servers that keep the database and the key in a named data folder, as a host's do."""
    servers = []

    def make(name, **environment):
        folder = tmp_path / name
        server = Server(tmp_path, TILEDECK_DATA_DIR=str(folder), **environment)
        server.folder, server.database = folder, folder / "tiledeck.sqlite3"
        server.before_launch = lambda: share_static_files(folder)
        servers.append(server)
        return server

    def share_static_files(folder):
        if not (folder / "static").exists():
            (folder / "static").symlink_to(server_folder / "static")

    yield make
    for server in servers:
        if hasattr(server, "process"):
            server.stop(signal.SIGKILL)


@pytest.fixture
def released(site_in):
    """A site as release 1.1.0 left it."""
    server = site_in("released")
    server.folder.mkdir()
    restore("1.1.0", server.database)
    (server.folder / "secret-key").write_text(f"{SAMPLE_KEY}\n")
    return server


@pytest.fixture
def old_backup(tmp_path):
    """Release 1.1.0's backups were plain copies of the database."""
    file = tmp_path / "kept" / "nightly" / "old.sqlite3"
    file.parent.mkdir(parents=True)
    restore("1.1.0", file)
    return file


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def knows_the_samples_guest(server):
    guest = Visitor(server)
    guest.cookies["sessionid"] = SAMPLE_SESSION
    return guest.get("/profile/export/").status_code == 200


def test_a_backup_taken_during_play_restores_the_site_alone(site, site_in, look_at, tmp_path):
    # `openssl rand -base64 64` makes keys of two lines.
    server = site(TILEDECK_SECRET_KEY="a key from the environment,\nin two lines").start()
    idle, busy = Visitor(server), Visitor(server)
    paused = Screen(idle, "/classic/")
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
    copy = Path(re.fullmatch(r"Backed up to (.*)", said)[1])
    assert (list(copy.parent.iterdir()), mode(copy)) == ([copy], 0o600)
    server.stop()

    new = site_in("new")
    assert new.run("restore", copy).endswith("The site has 2 players.")
    modes = {path.name: mode(path) for path in (new.folder, *new.folder.iterdir())}
    assert modes == {"new": 0o700, "tiledeck.sqlite3": 0o600, "secret-key": 0o600}
    idle.server = look_at(new.start())
    assert Run.objects.filter(mode="easy").first().moves_made >= before
    assert_games_replay()
    assert Screen(idle, "/classic/")["cells"] == paused["cells"]
    assert paused.move().status_code == 200


@pytest.mark.sweep
def test_a_restore_keeps_old_keys_and_destroys_no_key_that_it_finds(released, site_in, tmp_path):
    keys = {"TILEDECK_SECRET_KEY": "the key from today on", "TILEDECK_OLD_SECRET_KEY": SAMPLE_KEY}
    site_in("released", **keys).run("backup", tmp_path / "copy")
    site_in("new").run("showmigrations")  # This leaves a key and a database with no tables.
    found = (tmp_path / "new/secret-key").read_text()

    new = site_in("new", TILEDECK_SECRET_KEY="the new machine's own key")
    new.run("restore", tmp_path / "copy")
    assert knows_the_samples_guest(new.start())
    assert [file.read_text() for file in new.folder.glob("secret-key.replaced-*")] == [found]

    new.stop()
    assert not (new.folder / "old-secret-keys.json").exists()
    assert knows_the_samples_guest(new.start())


@pytest.mark.sweep
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(released, site_in, tmp_path):
    (tmp_path / "link").symlink_to("nowhere")
    before = contents(tmp_path)
    assert "there is no database" in site_in("mistyped").run("backup", status=1)
    for target, why in {
        released.database: "already exists",
        tmp_path / "link": "already exists",
        f"{released.database}-wal": "the site itself uses",
        released.folder / "static/copy": "anyone can download",
        released.database / "copy": "can't back up",
    }.items():
        assert why in released.run("backup", target, status=1)
    assert contents(tmp_path) == before

    released.database.write_text("Dear diary," * 100)
    assert "not a database" in released.run("backup", status=1)
    assert contents(tmp_path).keys() == before.keys()


def test_a_backup_without_the_sites_key_is_made_but_the_command_fails(released, site_in, tmp_path):
    (released.folder / "secret-key").unlink()  # The server has it in its environment.
    assert "lacks the secret key" in released.run("backup", "copy", status=1)
    new = site_in("new", TILEDECK_SECRET_KEY=SAMPLE_KEY)
    assert "holds no secret key" not in new.run("restore", "copy")


@pytest.mark.sweep
def test_a_refused_restore_changes_nothing(released, site_in, tmp_path):
    released.run("backup", "copy")
    (tmp_path / "cut").write_bytes((tmp_path / "copy").read_bytes()[:-1000])
    (tmp_path / "empty").mkdir()
    (tmp_path / "killed").mkdir()
    (tmp_path / "killed/tiledeck.sqlite3-wal").write_bytes(b"commits of another database")
    before = contents(tmp_path)
    for folder, file, why in [
        ("released", "copy", "already holds a site"),
        ("killed", "copy", "already holds a site"),
        ("empty", "cut", "is damaged"),
        ("missing/too", "cut", "is damaged"),
        ("missing", "mistyped", "there is no database or backup"),
    ]:
        [line] = site_in(folder).run("restore", file, status=1).splitlines()
        assert why in line
    assert contents(tmp_path) == before


@pytest.fixture
def unpack(tmp_path, django_db_blocker):
    def unpack_bytes(data):
        (tmp_path / "file").write_bytes(data)
        return backup_file.unpack(tmp_path / "file", tmp_path / "draft")

    with django_db_blocker.unblock():
        yield unpack_bytes


def test_any_damage_to_a_backup_is_noticed(old_backup, unpack):
    backup_file.pack(old_backup, ["new", "old"])
    whole = old_backup.read_bytes()
    assert unpack(whole) == ["new", "old"]
    database_size = len(whole) - len(whole) % 4096
    places = [0, 20, 4096, *range(5000, len(whole), 49_999), *range(database_size, len(whole), 11)]
    damaged = [whole[:at] for at in places if at != database_size] + [whole + b"\n"]
    damaged += [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    for data in damaged:
        with pytest.raises(SetupError, match=r"is damaged|holds no Tiledeck site"):
            unpack(data)


def test_a_site_that_went_back_to_the_old_release_still_has_backups_that_work(
    old_backup, unpack, tmp_path
):
    backup_file.pack(old_backup, [SAMPLE_KEY])
    with (
        closing(sqlite3.connect(old_backup)) as put_in_place_by_hand,
        closing(sqlite3.connect(tmp_path / "later")) as copy,
    ):
        put_in_place_by_hand.backup(copy)
    assert unpack((tmp_path / "later").read_bytes()) == [SAMPLE_KEY]


def test_a_backup_that_a_server_has_opened_in_place_still_restores(old_backup, unpack):
    backup_file.pack(old_backup, [SAMPLE_KEY])
    with closing(sqlite3.connect(old_backup)) as server:
        server.execute("PRAGMA journal_mode=WAL")
    assert unpack(old_backup.read_bytes()) == [SAMPLE_KEY]


def test_an_old_backup_that_was_cut_short_is_noticed(old_backup, unpack):
    whole = old_backup.read_bytes()
    assert unpack(whole) == []
    for missing in (1, 100, 4096, 10 * 4096):
        with pytest.raises(SetupError, match="is damaged"):
            unpack(whole[:-missing])


@pytest.mark.parametrize("app", ["solo", "clubs"])
def test_a_backup_from_a_later_release_is_refused(old_backup, unpack, app):
    with closing(sqlite3.connect(old_backup)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (999, ?, 'x', '2099-01-01')", [app])
    backup_file.pack(old_backup, [SAMPLE_KEY])
    with pytest.raises(SetupError, match="from a later release"):
        unpack(old_backup.read_bytes())


def test_an_old_backup_is_restored_with_the_key_that_was_kept_beside_it(old_backup, site_in):
    (old_backup.parent / "secret-key").write_text("the key of some other site")
    (old_backup.parent.parent / "secret-key").write_text(SAMPLE_KEY)
    new = site_in("new")
    assert "secret key" not in new.run("restore", old_backup)
    assert (new.folder / "secret-key").read_text().strip() == SAMPLE_KEY


@pytest.mark.sweep
def test_an_old_backup_does_not_start_until_its_key_is_back(old_backup, site_in):
    new = site_in("new")
    assert "holds no secret key" in new.run("restore", old_backup)
    assert "guests lose their games" in new.refusal()
    (new.folder / "secret-key").write_text(SAMPLE_KEY)
    assert knows_the_samples_guest(new.start())


@pytest.mark.sweep
def test_a_backup_can_be_put_in_place_by_hand(released, site_in, tmp_path):
    released.run("backup", "copy")
    new = site_in("new")
    new.folder.mkdir()
    files = [new.database, new.folder / "secret-key"]
    for source, file in zip(("copy", "released/secret-key"), files, strict=True):
        shutil.copyfile(tmp_path / source, file)
        file.chmod(0o644)
    assert knows_the_samples_guest(new.start())
    assert [mode(file) for file in files] == [0o600, 0o600]


@pytest.mark.sweep
def test_a_site_on_postgresql_is_restored_whole_to_either_database(
    released, site_in, look_at, postgresql
):
    first = site_in("released", DATABASE_URL=postgresql.new_database())
    look_at(first).run("import_sqlite")
    Round.objects.filter(number=3).delete()
    gone = Player.objects.create_user("Gone")
    last_id = gone.pk
    gone.delete()
    before = every_row()
    first.run("backup", "copy")
    in_use = site_in("another", DATABASE_URL=first.environment["DATABASE_URL"])
    assert "already has players" in in_use.run("restore", "copy", status=1)

    for new in site_in("sqlite"), site_in("postgresql", DATABASE_URL=postgresql.new_database()):
        new.run("restore", "copy")
        look_at(new)
        assert every_row() == before
        assert Player.objects.create_user("Next").pk == last_id + 1
        assert knows_the_samples_guest(new.start())


def rows_in(file):
    with closing(sqlite3.connect(file)) as database:
        tables = ["django_migrations", "accounts_player", "solo_run", "django_session"]
        return [sorted(database.execute(f"SELECT * FROM {table}")) for table in tables]


@pytest.mark.sweep
@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_an_upgrade_begins_with_a_backup(released, command):
    def run():
        if command == "migrate":
            return released.run("migrate")
        released.start().stop()
        return released.log.read_text()

    before = rows_in(released.database)
    released.run("migrate", "--plan")
    said = run()
    [backup] = (released.folder / "backups").iterdir()
    assert f"backed the site up to {backup}\n" in said
    assert (rows_in(backup), mode(backup)) == (before, 0o600)
    assert "backed" not in run()


@pytest.mark.sweep
def test_an_upgrade_on_postgresql_begins_with_a_backup_too(site_in, look_at, postgresql):
    old = look_at(site_in("old", DATABASE_URL=postgresql.new_database()))
    assert "backed" not in old.run("migrate", "solo", "0001")
    said = old.run("migrate")
    new = site_in("new")
    new.run("restore", re.search(r"backed the site up to (.*)", said)[1])
    assert "Applying solo.0002" in new.run("migrate", "--no-backup")
    assert not (new.folder / "backups").exists()


def test_no_upgrade_is_made_if_its_backup_fails(released):
    (released.folder / "backups").touch()
    before = rows_in(released.database)
    assert "has not been upgraded" in released.refusal()
    assert rows_in(released.database) == before


def test_an_upgrade_that_fails_again_and_again_does_not_fill_the_disk(released):
    with closing(sqlite3.connect(released.database)) as database:
        database.execute("CREATE TABLE config_usedkey (id, fingerprint)")
    for _ in range(2):
        assert "already exists" in released.run("migrate", "config", status=1)
    assert len(list((released.folder / "backups").iterdir())) == 1


def test_a_stopped_site_is_all_in_its_one_file(site, tmp_path):
    with site() as server:
        Screen(Visitor(server), "/classic/").move()
    copy = shutil.copyfile(tmp_path / "tiledeck.sqlite3", tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT moves_made FROM solo_run").fetchall() == [(1,)]
