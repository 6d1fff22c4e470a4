import signal

import pytest
from django.conf import settings
from django.core.cache import cache

from accounts.models import Player
from tests.servers import Server, url_of_test_database

pytest_plugins = ["tests.browsers", "tests.services"]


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


@pytest.fixture
def site(server_folder, tmp_path):
    """Makes servers, not yet started, that share a new SQLite database unless told another."""
    servers = []

    def make(**environment):
        own = {"DATABASE_URL": f"sqlite:///{tmp_path}/tiledeck.sqlite3"}
        servers.append(Server(server_folder, **own | environment))
        return servers[-1]

    yield make
    for server in servers:
        if hasattr(server, "process"):
            server.stop(signal.SIGKILL)


@pytest.fixture(scope="module")
def _module_server(django_db_setup, server_folder):
    # It ends with its module, so that its timekeeper can't touch other tests' rows.
    running = Server(
        server_folder, DATABASE_URL=url_of_test_database(), TILEDECK_SECRET_KEY=settings.SECRET_KEY
    ).start()
    yield running
    running.stop()


@pytest.fixture
def server(_module_server, transactional_db):
    """A real server on the test database. It must log no traceback."""
    logged = len(_module_server.log.read_text())
    yield _module_server
    news = _module_server.log.read_text()[logged:]
    assert "Traceback" not in news, news
