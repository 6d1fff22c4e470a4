import pytest

from config.server.proxy import with_real_client

PEER = "127.0.0.1"


def address_seen(*values):
    headers = [(b"x-forwarded-for", value) for value in values]
    return with_real_client({"client": (PEER, 5000), "headers": headers})["client"][0]


def test_the_header_counts_for_nothing_until_it_is_named():
    assert address_seen(b"203.0.113.7") == PEER


@pytest.mark.parametrize(
    ("values", "proxies", "address"),
    [
        ([b"203.0.113.7"], 1, "203.0.113.7"),
        ([b"192.0.2.1, 203.0.113.7"], 1, "203.0.113.7"),
        ([b"192.0.2.1", b"203.0.113.7"], 1, "203.0.113.7"),
        ([b"\xff, 203.0.113.7, 198.51.100.2"], 2, "203.0.113.7"),
        ([b"203.0.113.7:51000"], 1, "203.0.113.7"),
        ([b"[2001:DB8::1]:51000"], 1, "2001:db8::1"),
        ([b"2001:db8::1"], 1, "2001:db8::1"),
        ([b"for=192.0.2.1, for=203.0.113.7;proto=https"], 1, "203.0.113.7"),
        ([b'by=proxy;For="[2001:db8::1]:51000"'], 1, "2001:db8::1"),
        ([], 1, PEER),
        ([b"unknown"], 1, PEER),
        ([b"\xff"], 1, PEER),
        ([b"203.0.113.7"], 2, PEER),
    ],
)
def test_the_outermost_proxys_entry_is_the_client(settings, values, proxies, address):
    settings.TILEDECK_CLIENT_ADDRESS_HEADER = "X-Forwarded-For"
    settings.TILEDECK_PROXIES = proxies
    assert address_seen(*values) == address
