import pytest

from config.server.proxy import ClientAddresses

PEER = "127.0.0.1"


def scope(*values, path="/"):
    headers = [(b"x-forwarded-for", value) for value in values]
    return {"client": (PEER, 5000), "path": path, "headers": headers}


def address_seen(*values):
    return ClientAddresses().with_real_client(scope(*values))["client"][0]


def test_the_header_is_ignored_until_a_setting_names_it(caplog):
    assert (address_seen(), caplog.text) == (PEER, "")
    assert address_seen(b"203.0.113.7") == PEER
    assert "TILEDECK_CLIENT_ADDRESS_HEADER" in caplog.text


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


@pytest.mark.parametrize(
    ("requests", "warnings"),
    [
        ([scope(), scope(), scope()], 1),
        ([scope(b"unknown"), scope(b"unknown")], 1),
        ([scope(path="/healthz"), scope(b"203.0.113.7"), scope()], 0),
    ],
)
def test_a_header_that_never_arrives_is_logged_once(settings, caplog, requests, warnings):
    settings.TILEDECK_CLIENT_ADDRESS_HEADER = "X-Forwarded-For"
    addresses = ClientAddresses()
    for request in requests:
        addresses.with_real_client(request)
    assert ["X-Forwarded-For" in message for message in caplog.messages] == [True] * warnings
