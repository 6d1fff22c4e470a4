import pytest

from games.realtime.sockets.handshake import address_of
from games.realtime.sockets.limits import TooManySockets, counted


def test_only_closing_an_admitted_socket_makes_room_for_another():
    with counted("192.0.2.1", most=1), counted("192.0.2.2", most=1):
        for _ in range(2):
            with pytest.raises(TooManySockets), counted("192.0.2.1", most=1):
                pass
    with counted("192.0.2.1", most=1):
        pass


def test_the_visitors_of_one_ipv6_network_are_counted_together():
    first, second, other = (
        address_of({"client": [address, 5000]})
        for address in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    )
    assert first == second != other
