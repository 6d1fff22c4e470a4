import pytest

from tests.clubs.clubs import join, start_club


@pytest.fixture
def host(player):
    return start_club(player)


@pytest.fixture
def cy(host, rival):
    """A member with an account, whose username the club must never show."""
    return join(host.club, "Cy", rival)


@pytest.fixture
def di(host):
    return join(host.club, "Di")
