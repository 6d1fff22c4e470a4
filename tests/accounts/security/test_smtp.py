"""Reset mail, from a real server through a real SMTP server that wants STARTTLS and a log-in."""

import email
import email.policy
import re
import ssl
import subprocess
from queue import SimpleQueue

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from accounts.models import Player
from tests.accounts.helpers import PASSWORD
from tests.support.ports import free_port
from tests.support.servers import wait_until
from tests.support.services import program
from tests.support.visitors import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Session.login_data")]

USER, SECRET = "tiledeck@example.org", "s3cret: with spaces"


class Mailbox(SimpleQueue):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.put(envelope)
        return "250 OK"


def check_log_in(server, session, envelope, mechanism, given):
    is_right = (given.login.decode(), given.password.decode()) == (USER, SECRET)
    return AuthResult(success=is_right, handled=False)


@pytest.fixture
def smtp(tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = [program("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=mail"]
    command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    controller = Controller(
        Mailbox(),
        hostname="127.0.0.1",
        port=free_port(),
        ready_timeout=60,
        tls_context=tls,
        require_starttls=True,
        auth_required=True,
        authenticator=check_log_in,
    )
    controller.certificate = certificate
    controller.start()
    yield controller
    controller.stop()


@pytest.fixture
def ask(site, look_at, smtp):
    """Starts a site that uses the SMTP server, and asks it for a reset link."""

    def start_and_ask(**changes):
        environment = {
            "TILEDECK_EMAIL_HOST": "127.0.0.1",
            "TILEDECK_EMAIL_PORT": str(smtp.port),
            "TILEDECK_EMAIL_USER": USER,
            "TILEDECK_EMAIL_PASSWORD": SECRET,
            "TILEDECK_EMAIL_FROM": f"Tiledeck <{USER}>",
            "SSL_CERT_FILE": str(smtp.certificate),
        }
        visitor = Visitor(look_at(site(**environment | changes).start()))
        Player.objects.create_user("Zoë 🦊", "zoe@example.org", PASSWORD)
        asked = visitor.post("/accounts/password_reset/", {"email": "zoe@example.org"})
        assert asked["Location"] == "/accounts/password_reset/done/"
        return visitor

    return start_and_ask


def test_the_link_arrives_and_sets_the_password(ask, smtp):
    visitor = ask()
    envelope = smtp.handler.get(timeout=60)
    assert (envelope.mail_from, envelope.rcpt_tos) == (USER, ["zoe@example.org"])
    text = email.message_from_bytes(envelope.content, policy=email.policy.SMTP).get_content()
    assert "Zoë 🦊" in text
    form = visitor.get(re.search(rf"{visitor.server.url}(/\S+)", text)[1])["Location"]
    visitor.post(form, dict.fromkeys(["new_password1", "new_password2"], "a newer phrase"))
    assert Player.objects.get().check_password("a newer phrase")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "value", "logged"),
    [
        ("TILEDECK_EMAIL_PASSWORD", "mistyped", "SMTPAuthenticationError"),
        ("SSL_CERT_FILE", "", "CERTIFICATE_VERIFY_FAILED"),
    ],
)
def test_a_wrong_password_or_an_untrusted_server_is_logged(ask, smtp, name, value, logged):
    log = ask(**{name: value}).server.log
    wait_until(lambda: logged in log.read_text())
    assert smtp.handler.empty()
    assert SECRET not in log.read_text()
