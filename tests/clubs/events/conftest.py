import pytest

from accounts.models import Player
from tests.accounts.helpers import PASSWORD
from tests.clubs.clubs import join, start_club


@pytest.fixture
def host(player):
    return start_club(player)


@pytest.fixture
def cy(host):
    """A member with an account, whose username the club must never show."""
    return join(host.club, "Cy", Player.objects.create_user("Zanzibar", password=PASSWORD))


@pytest.fixture
def di(host):
    return join(host.club, "Di")
