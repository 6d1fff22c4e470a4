import pytest

from tests.clubs.clubs import join, start_club
from tests.clubs.leagues.leagues import set_league
from tests.matches.lobbies import account


@pytest.fixture
def host(player):
    return start_club(player)


@pytest.fixture
def ann(host):
    return join(host.club, "Ann")


@pytest.fixture
def bob(host):
    return join(host.club, "Bob", account("secret_username"))


@pytest.fixture
def cy(host):
    return join(host.club, "Cy")


@pytest.fixture
def league(host, ann, bob, cy):
    """In Versus, by days."""
    return set_league(host, ann, bob, cy)
