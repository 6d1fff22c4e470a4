"""The site's own list of push services. These tests only compare text, and post nothing."""

import pytest
from py_vapid import Vapid

from config.settings import TILEDECK_PUSH_SERVICES
from games.inbox.push.services import service_of
from games.inbox.push.signing import contact_for


@pytest.fixture(autouse=True)
def _real_list(settings):
    settings.TILEDECK_PUSH_SERVICES = TILEDECK_PUSH_SERVICES


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/d61c:APA91b-E_m", "Google"),
        ("https://jmt17.google.com/fcm/send/abc", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA==", "Mozilla"),
        ("https://web.push.apple.com/QCZbsB", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2bx", "Microsoft"),
    ],
)
def test_the_browsers_services_are_known(endpoint, service):
    assert service_of(endpoint) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "//fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com./a",
        "https://user@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com\\@other.example/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcmxgoogleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://other.example/https://fcm.googleapis.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example?.notify.windows.com/a",
        "https://notpush.apple.com/a",
        "https://wéb.push.apple.com/a",
        "https://web.push.apple.com/a\n",
        "https://web.push.apple.com/a b",
        " https://web.push.apple.com/a",
        f"https://{'a' * 64}.push.apple.com/a",
        f"https://{'a' * 64}.notify.windows.com/a",
        "https://127.0.0.1/a",
        "http://127.0.0.1:8000/a",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert service_of(endpoint) is None


@pytest.mark.parametrize(
    ("host", "mail_sender", "service", "contact"),
    [
        ("2048.example.org", "games@example.net", "Apple", "https://2048.example.org"),
        ("pi.local", "Tiledeck <games@Example.net>", "Apple", "mailto:games@Example.net"),
        ("pi.local", "games@pi.local", "Apple", "https://example.com"),
        ("localhost", "", "Apple", "https://example.com"),
        ("127.0.0.1", "", "Apple", "https://example.com"),
        ("games.lan", "", "Google", "https://games.lan"),
        ("127.0.0.1", "", "Mozilla", "https://127.0.0.1"),
        ("[::1]", "", "Google", "https://localhost"),
        ("pi", "", "Google", "https://localhost"),
    ],
)
def test_the_contact_is_the_sites_own_unless_apple_would_refuse_it(
    host, mail_sender, service, contact, settings
):
    settings.DEFAULT_FROM_EMAIL = mail_sender
    assert contact_for(host, service) == contact
    vapid = Vapid()
    vapid.generate_keys()
    assert vapid.sign({"aud": "https://push.example", "sub": contact})
