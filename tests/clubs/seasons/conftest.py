import pytest

from tests.clubs.clubs import start_club
from tests.matches.lobbies import client_of


@pytest.fixture
def host(player):
    return start_club(player)


@pytest.fixture
def club(host):
    return host.club


@pytest.fixture
def hosting(host):
    return client_of(host.player)
