import pytest

from games.realtime.process import this_process
from games.realtime.sockets.limits import SocketCounts, TooManySockets


def test_only_closing_an_admitted_socket_makes_room_for_another():
    counts = SocketCounts(this_process())
    counts.add("first", "192.0.2.1", most=1)
    counts.add("elsewhere", "192.0.2.2", most=1)
    for refused in ("second", "third"):
        with pytest.raises(TooManySockets):
            counts.add(refused, "192.0.2.1", most=1)
        counts.discard(refused)
    counts.discard("first")
    counts.add("fourth", "192.0.2.1", most=1)
