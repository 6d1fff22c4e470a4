"""Fixtures for real servers: `server` on the test database, and `site` on one of its own."""

import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import dj_database_url
import pytest
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import ConnectionHandler, connections

from config.setup import disk, storage
from tests.support.database import keeping_heartbeat, reset_database
from tests.support.servers import Server, url_of_test_database
from tests.support.sharing import Shared


@pytest.fixture(scope="session")
def _common_folder(tmp_path_factory, worker_id):
    """A folder that all the workers of one run have in common."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def server_folder(tmp_path_factory, _common_folder):
    """A data folder for the tests' servers. Only the first of them collects the static files."""
    folder, static = tmp_path_factory.mktemp("server"), _common_folder / "static"
    static.mkdir(exist_ok=True)
    (folder / "static").symlink_to(static)
    return folder


@pytest.fixture(scope="session")
def migrated_database(server_folder, _common_folder):
    """Copying this saves each new site a second of migrations."""
    file = _common_folder / "migrated.sqlite3"
    with disk.locked(_common_folder / "migrating"):
        if not file.exists():
            Server(server_folder, DATABASE_URL=f"sqlite:///{file}").run("migrate")
    return file


@pytest.fixture
def site(server_folder, tmp_path, request):
    """Makes servers, not yet started. They share a new SQLite database unless given another."""
    servers, database = [], tmp_path / "tiledeck.sqlite3"

    def copy_database():
        if not database.exists():
            shutil.copy(request.getfixturevalue("migrated_database"), database)

    def make(**environment):
        own = {"DATABASE_URL": f"sqlite:///{database}", "TILEDECK_SECRET_KEY": settings.SECRET_KEY}
        servers.append(Server(server_folder, **own | environment))
        if "DATABASE_URL" not in environment:
            servers[-1].before_launch = copy_database
        return servers[-1]

    yield make
    for server in servers:
        if hasattr(server, "process"):
            server.stop(signal.SIGKILL)


@pytest.fixture
def look_at(django_db_blocker):
    """After `look_at(server)`, the models in this thread use that server's database."""
    usual = connections["default"]

    def switch(server):
        if connections["default"] is not usual:
            connections["default"].close()
        environment = server.environment
        url = environment.get("DATABASE_URL")
        database = dj_database_url.parse(
            url or f"sqlite:///{environment['TILEDECK_DATA_DIR']}/tiledeck.sqlite3"
        )
        if database["ENGINE"].endswith("sqlite3"):
            database = storage.sqlite(Path(database["NAME"]))
        connections["default"] = ConnectionHandler({"default": database})["default"]
        ContentType.objects.clear_cache()
        return server

    with django_db_blocker.unblock():
        yield switch
        connections["default"].close()
    connections["default"] = usual
    ContentType.objects.clear_cache()


@pytest.fixture(scope="session")
def run_on_test_database(django_db_setup, django_db_blocker, server_folder):
    """Gives a context manager that runs a server on the test database."""

    @contextmanager
    def run(**environment):
        own = {"DATABASE_URL": url_of_test_database(), "TILEDECK_SECRET_KEY": settings.SECRET_KEY}
        with keeping_heartbeat(), Server(server_folder, **own | environment) as server:
            yield server
        with django_db_blocker.unblock():
            reset_database()
            connections.close_all()

    return run


@pytest.fixture(scope="session")
def _shared_server(run_on_test_database):
    with Shared(run_on_test_database) as shared:
        yield shared


@pytest.fixture
def _running_server(request, _shared_server):
    yield from _shared_server.lend(request)


@pytest.fixture
def server(_running_server, transactional_db):
    """A real server on the test database. The test fails if the server logs a traceback."""
    yield from use_in_one_test(_running_server)


def use_in_one_test(server):
    """For a fixture to `yield from`. Nothing that the test began runs on into the next test."""
    if server.process.poll() is not None:  # An earlier test stopped it, and then failed.
        server.start()
    already_logged = len(server.log.read_text())
    yield server
    if server.process.poll() is None:
        server.wait_until_idle()
    logged = server.log.read_text()[already_logged:]
    assert "Traceback" not in logged, logged
