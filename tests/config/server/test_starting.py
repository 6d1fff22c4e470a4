"""Starting a server, and the one line with which it refuses a set-up that can't work."""

import signal
import socket
import sys

import psycopg
import pytest

from tests.support.ports import free_port
from tests.support.samples import restore
from tests.support.servers import Server, wait_until


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.sweep)])
def database(request):
    """The setting that chooses the database. With none, `site` uses SQLite."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgresql").new_database()}


def test_a_port_in_use(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = site()
        server.port = taken.getsockname()[1]
        assert f"port {server.port} is already in use" in server.refusal()


@pytest.mark.sweep
def test_port_0_is_any_free_one(site):
    server = site()
    server.port = 0
    assert server.start().get("/healthz").status == 200


def test_a_data_folder_that_cannot_be_written(site, tmp_path):
    (tmp_path / "file").touch()
    assert "Set TILEDECK_DATA_DIR" in site(TILEDECK_DATA_DIR=f"{tmp_path}/file/data").refusal()


def test_a_database_that_is_out_of_reach(site):
    line = site(DATABASE_URL=f"postgres://ada:hunter2@127.0.0.1:{free_port()}/games").refusal()
    assert line.startswith("tiledeck: can't use the database")
    assert "refused" in line
    assert "hunter2" not in line


def test_a_database_that_does_not_exist(site, postgresql):
    assert '"nowhere" does not exist' in site(DATABASE_URL=postgresql.url("nowhere")).refusal()


def test_a_file_that_is_no_database(site, tmp_path):
    (tmp_path / "tiledeck.sqlite3").write_text("Dear diary," * 100)
    assert "file is not a database" in site().refusal()


@pytest.mark.sweep
def test_a_redis_that_is_out_of_reach(site):
    line = site(REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}").refusal()
    assert line.startswith("tiledeck: can't use the Redis in REDIS_URL")
    assert "hunter2" not in line


@pytest.mark.sweep
def test_one_server_without_redis_keeps_all_others_out_until_it_dies(site, database, redis_server):
    first = site(**database).start()
    assert "same REDIS_URL" in site(**database).refusal()
    assert "same REDIS_URL" in site(**database, REDIS_URL=redis_server.url()).refusal()
    first.stop(signal.SIGKILL)
    assert first.start().get("/healthz").status == 200


@pytest.mark.sweep
def test_servers_with_redis_start_together_and_refuse_one_that_is_set_up_otherwise(
    site, database, redis_server
):
    cluster = database | {"REDIS_URL": redis_server.url()}
    for server in [site(**cluster).launch() for _ in range(3)]:
        assert server.wait().get("/healthz").status == 200
    stranger = site(**cluster, TILEDECK_SECRET_KEY="another key altogether")
    assert "same TILEDECK_SECRET_KEY" in stranger.refusal()
    assert "same REDIS_URL" in site(**database).refusal()


@pytest.mark.sweep
def test_servers_that_start_together_on_an_empty_folder_both_work(tmp_path, redis_server):
    servers = [Server(tmp_path, REDIS_URL=redis_server.url()).launch() for _ in range(2)]
    try:
        assert [server.wait().get("/admin/login/").status for server in servers] == [200, 200]
        assert (tmp_path / "tiledeck.sqlite3").stat().st_mode & 0o077 == 0
    finally:
        for server in servers:
            server.stop()


@pytest.mark.sweep
def test_a_server_claims_its_database_again_after_a_restart(site, postgresql):
    url = postgresql.new_database()
    site(DATABASE_URL=url).start()
    postgresql.stop()
    postgresql.start()
    with psycopg.connect(url, autocommit=True) as watcher:
        locks = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'"
        wait_until(lambda: watcher.execute(locks).fetchone())
    assert "same REDIS_URL" in site(DATABASE_URL=url).refusal()


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has all of 127.0.0.0/8.")
def test_a_site_answers_at_its_own_address_unless_its_names_are_given(site):
    server = site()
    server.host = "127.0.0.2"
    with server:
        assert server.get("/admin/login/").status == 200
        refused = server.get("/admin/login/", Host="elsewhere.example")
        assert (refused.status, b"TILEDECK_ALLOWED_HOSTS" in refused.body) == (400, True)
        server.assert_no_traceback()
    server.environment["TILEDECK_ALLOWED_HOSTS"] = "games.example"
    with server:
        assert server.get("/admin/login/").status == 400
        assert server.get("/admin/login/", Host="games.example").status == 200


@pytest.mark.sweep
def test_the_version_and_the_help_are_tiledecks_own(site):
    assert site().run("--version").startswith("Tiledeck ")
    assert all(word in site().run() for word in ("Tiledeck", "serve", "createsuperuser"))


def test_a_host_with_a_port_in_it(site):
    server = site()
    server.host = "127.0.0.1:8000"
    assert "with no port" in server.refusal()


@pytest.mark.sweep
def test_a_test_mail_that_cannot_be_sent_is_a_failure(site):
    dead = f"127.0.0.1:{free_port()}"
    server = site(TILEDECK_EMAIL_HOST=dead, TILEDECK_EMAIL_FROM="games@example.org")
    said = server.run("sendtestemail", "ada@example.org", status=1)
    assert said.startswith(f"tiledeck: can't send mail through {dead}")
    assert "\n" not in said
    assert "sends no mail" in site().run("sendtestemail", "ada@example.org", status=1)


@pytest.mark.sweep
def test_the_start_line_says_what_is_in_use(site, postgresql, server_folder, tmp_path):
    with site(DATABASE_URI="postgres://127.0.0.1/games", TILEDECK_SYNC_WRITES="") as server:
        assert server.log.read_text().endswith(
            f" with its data in {server_folder} "
            f"(database: SQLite, {tmp_path}/tiledeck.sqlite3; mail server: none)\n"
        )
    url = postgresql.new_database().replace("@", ":hunter2@")
    mail = {"TILEDECK_EMAIL_HOST": "127.0.0.1:2525", "TILEDECK_EMAIL_FROM": "games@example.org"}
    with site(DATABASE_URL=url, **mail) as server:
        line = server.log.read_text()
    name = url.rpartition("/")[2]
    assert f"PostgreSQL, {name} on 127.0.0.1:{postgresql.port}; mail server: 127.0.0.1:2525" in line
    assert "hunter2" not in line


def test_a_database_from_a_later_release(site, tmp_path):
    later = "INSERT INTO django_migrations VALUES (999, 'cups', '0001_initial', '2099-01-01');"
    restore("1.0.0", tmp_path / "tiledeck.sqlite3", later)
    assert "from a later release" in site().refusal()
