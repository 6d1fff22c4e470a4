import pytest

from games.realtime.sockets.limits import TooManySockets, counted


def test_only_closing_an_admitted_socket_makes_room_for_another():
    with counted("192.0.2.1", most=1), counted("192.0.2.2", most=1):
        for _ in range(2):
            with pytest.raises(TooManySockets), counted("192.0.2.1", most=1):
                pass
    with counted("192.0.2.1", most=1):
        pass
