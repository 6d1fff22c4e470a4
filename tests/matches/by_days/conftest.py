import pytest

from games.inbox import notices


@pytest.fixture
def told(monkeypatch):
    """Each player's id and address for which a notice was asked, in order."""
    asked, send = [], notices.send

    def note_and_send(player_ids, url):
        asked.extend((player_id, url) for player_id in player_ids)
        send(player_ids, url)

    monkeypatch.setattr(notices, "send", note_and_send)
    return asked
