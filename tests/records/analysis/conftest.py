from functools import partial

import pytest

from games.coach.engine import positions
from games.realtime.work import workers


@pytest.fixture(autouse=True)
def quick_searches(monkeypatch):
    """Searches run in the test's own process, with few play-outs."""
    monkeypatch.setattr(workers.advice, "wait_for", lambda search: search())
    monkeypatch.setattr(positions, "survival", partial(positions.survival, games=1))
