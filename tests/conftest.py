import os
import shutil
import signal
from pathlib import Path

import dj_database_url
import pytest
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.db import ConnectionHandler, OperationalError, connections
from django.db.backends.base.operations import BaseDatabaseOperations

from accounts.models import Player
from config.setup import storage
from tests.support.servers import Server, url_of_test_database
from tests.support.sharing import Shared, pytest_runtest_teardown  # noqa: F401

pytest_plugins = ["tests.support.browsers", "tests.support.dates", "tests.support.services"]

_START_PROCESSES = {"browser", "server", "site", "postgresql", "redis_server"}


def pytest_addoption(parser):
    parser.addoption("--language", help="for tests/languages/test_pages.py, such as zh-hans")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `make quick`")
    config.addinivalue_line("markers", "sweep: run only by `make test-full`")
    # A shell ignores SIGINT in background jobs, and the servers that tests stop would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """More workers than cores, since tests with a server spend much of their time waiting."""
    if config.option.numprocesses == "auto" and "PYTEST_XDIST_AUTO_NUM_WORKERS" not in os.environ:
        return min((os.cpu_count() or 1) + 2, 10)
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if _START_PROCESSES & set(item.fixturenames) or item.get_closest_marker("own_site"):
            item.add_marker("slow")
    # The longest tests go first, so that no worker begins one as the others finish.
    items.sort(key=lambda item: item.path.parent.name not in ("benchmarks", "faults"))


@pytest.fixture(autouse=True)
def _forget_limits():
    cache.clear()


@pytest.fixture
def player(db):
    return Player.objects.create_user("Ada", password="a long pass phrase")


@pytest.fixture
def rival(db):
    return Player.objects.create_user("Bo", password="a long pass phrase")


@pytest.fixture(scope="session")
def server_folder(tmp_path_factory):
    """One data folder for the tests' servers, so that static files are compressed once."""
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="session")
def _migrated_database(server_folder):
    """Copying this saves each new site a second of migrations."""
    file = server_folder / "migrated.sqlite3"
    Server(server_folder, DATABASE_URL=f"sqlite:///{file}").run("migrate")
    return file


@pytest.fixture
def site(server_folder, tmp_path, request):
    """Makes servers, not yet started, that share a new SQLite database unless told another."""
    servers, database = [], tmp_path / "tiledeck.sqlite3"

    def copy_database():
        if not database.exists():
            shutil.copy(request.getfixturevalue("_migrated_database"), database)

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
    """`look_at(server)` points this thread's models at the database of a site of its own."""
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


@pytest.fixture(scope="module")
def _patient_flush():
    """On PostgreSQL, emptying the tables can deadlock with a server that is closing sockets."""
    flush = BaseDatabaseOperations.execute_sql_flush

    def flush_until_done(operations, statements):
        while True:
            try:
                return flush(operations, statements)
            except OperationalError as error:
                if "deadlock detected" not in str(error):
                    raise

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BaseDatabaseOperations, "execute_sql_flush", flush_until_done)
        yield


@pytest.fixture(scope="session")
def _shared_server(django_db_setup, server_folder):
    own = {"DATABASE_URL": url_of_test_database(), "TILEDECK_SECRET_KEY": settings.SECRET_KEY}
    with Shared(lambda: Server(server_folder, **own)) as shared:
        yield shared


@pytest.fixture(scope="module")
def _module_server(request, _shared_server, _patient_flush):
    yield from _shared_server.lend(request)


@pytest.fixture
def server(_module_server, transactional_db):
    """A real server on the test database. It must log no traceback."""
    if _module_server.process.poll() is not None:  # An earlier test stopped it, and then failed.
        _module_server.start()
    logged = len(_module_server.log.read_text())
    yield _module_server
    news = _module_server.log.read_text()[logged:]
    assert "Traceback" not in news, news
