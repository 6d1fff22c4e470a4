import pytest
from django.utils import translation

from config.catalogues import languages_in
from tests.languages.support import made_up


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    made_up.write_catalogue(folder)
    return folder


@pytest.fixture
def with_made_up_language(settings, made_up_catalogues):
    """Adds the made-up language to the real ones, for Django's test client."""
    settings.LOCALE_PATHS = [made_up_catalogues, *settings.LOCALE_PATHS]
    settings.LANGUAGES = languages_in(*settings.LOCALE_PATHS)
    with translation.override("en"):
        yield


@pytest.fixture(scope="module")
def _made_up_server(run_on_test_database, made_up_catalogues):
    with run_on_test_database(
        DJANGO_SETTINGS_MODULE="tests.languages.support.server_settings",
        MADE_UP_CATALOGUES=str(made_up_catalogues),
    ) as server:
        yield server


@pytest.fixture
def server(_made_up_server, transactional_db):
    """In this folder, the server has the made-up language beside the real ones."""
    logged = len(_made_up_server.log.read_text())
    yield _made_up_server
    news = _made_up_server.log.read_text()[logged:]
    assert "Traceback" not in news, news
