import pytest

from games.solo.modes import Mode
from games.solo.offline import lines
from tests.solo.offline.uploading import MIDDLE, play_online
from tests.solo.playing import run_at


@pytest.fixture(autouse=True)
def _replay_on_the_thread(monkeypatch, request):
    """Starting a worker process would make a quick test slow."""
    if "slow" not in request.keywords:
        monkeypatch.setattr(lines, "_MOST_MOVES_ON_A_THREAD", 10_000)


@pytest.fixture
def run(player):
    """A ranked run after 12 moves."""
    return play_online(run_at(player, MIDDLE, Mode.EASY, seed="middle"), "ldru" * 3)


@pytest.fixture
def client(client, player):
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    return client
