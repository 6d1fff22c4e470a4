from functools import partial

import pytest
from django.utils import translation

from config.catalogues import languages_in
from tests.languages.support import made_up
from tests.support.sharing import Shared
from tests.support.sites import use_in_one_test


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


@pytest.fixture(scope="session")
def _shared_made_up_server(run_on_test_database, made_up_catalogues):
    start = partial(
        run_on_test_database,
        DJANGO_SETTINGS_MODULE="tests.languages.support.server_settings",
        MADE_UP_CATALOGUES=str(made_up_catalogues),
    )
    with Shared(start) as shared:
        yield shared


@pytest.fixture
def _made_up_server(request, _shared_made_up_server):
    yield from _shared_made_up_server.lend(request)


@pytest.fixture
def server(_made_up_server, transactional_db):
    """In this folder, the server has the made-up language beside the real ones."""
    yield from use_in_one_test(_made_up_server)
