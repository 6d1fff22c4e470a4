import pytest

from tests.browsers import session
from tests.matches.client import Client


@pytest.fixture
def game():
    """The game of a test that is not marked `in_both_games`."""
    return "ex"


@pytest.fixture
def sit(server):
    """Opens a match's socket on the real server, as a player or as a visitor."""
    clients = []

    def open_socket(match, player=None, **options):
        key = player and session(player)
        clients.append(Client(server.url, match.id, key, game=match.game, **options))
        return clients[-1]

    yield open_socket
    for client in clients:
        client.close()
