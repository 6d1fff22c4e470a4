import pytest
from django.conf import settings

from tests.languages.support import made_up
from tests.support.servers import Server, url_of_test_database


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    made_up.write_catalogue(folder)
    return folder


@pytest.fixture(scope="module")
def _made_up_server(django_db_setup, server_folder, made_up_catalogues):
    with Server(
        server_folder,
        DATABASE_URL=url_of_test_database(),
        DJANGO_SETTINGS_MODULE="tests.languages.support.server_settings",
        MADE_UP_CATALOGUES=str(made_up_catalogues),
        TILEDECK_SECRET_KEY=settings.SECRET_KEY,
    ) as server:
        yield server


@pytest.fixture
def server(_made_up_server, transactional_db):
    """In this folder, the server has the made-up language beside the real ones."""
    logged = len(_made_up_server.log.read_text())
    yield _made_up_server
    news = _made_up_server.log.read_text()[logged:]
    assert "Traceback" not in news, news
