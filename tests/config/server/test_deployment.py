"""The set-up in docs/deployment.md, taken from the page itself and run on loopback."""

import json
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from datetime import UTC, datetime
from http.client import HTTPSConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from websockets.sync.client import connect

from tests.support.ports import free_port
from tests.support.servers import MANAGE_PY, ROOT, Server, wait_until
from tests.support.services import Service, program
from tests.support.visitors import session_cookie_in

pytestmark = pytest.mark.slow

NAME = "games.example.org"


def code_block(language):
    page = (ROOT / "docs/deployment.md").read_text()
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


class Nginx(Service):
    def __init__(self, upstream):
        self._program = program("nginx", "/usr/sbin")
        self._upstream = upstream

    def prepare(self):
        self.folder.chmod(0o755)
        self._make_certificate()
        site = code_block("nginx")
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{self._upstream.port}",
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            f"/etc/letsencrypt/live/{NAME}": str(self.folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid pid; events {{}} http {{ access_log access.log; {paths}\n{site} }}"
        )

    def command(self):
        return [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def connect(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return socket.create_connection(("127.0.0.1", self.port), timeout=60), trust

    def request(self, path, form=None, **headers):
        plain, trust = self.connect()
        with closing(HTTPSConnection("127.0.0.1", self.port)) as http:
            http.sock = trust.wrap_socket(plain, server_hostname=NAME)
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            headers |= {"Host": f"{NAME}:{self.port}", "Origin": f"https://{NAME}:{self.port}"}
            if form:
                headers["Content-Type"] = "application/x-www-form-urlencoded"
            http.request("POST" if form else "GET", path, form and urlencode(form), headers)
            response = http.getresponse()
            response.body = response.read()
        response.cookies = SimpleCookie("; ".join(response.headers.get_all("Set-Cookie", [])))
        return response

    def _make_certificate(self):
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name.from_rfc4514_string(f"CN={NAME}")
        # OpenSSL goes by the real date, and not by the tests' clock.
        valid = datetime(2000, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
        certificate = (
            x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
            .add_extension(x509.SubjectAlternativeName([x509.DNSName(NAME)]), critical=False)
            .sign(key, hashes.SHA256())
        )
        pem = serialization.Encoding.PEM
        (self.folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
        (self.folder / "privkey.pem").write_bytes(
            key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        )


@pytest.fixture(scope="module")
def public(server_folder, migrated_database, tmp_path_factory):
    database = shutil.copy(migrated_database, tmp_path_factory.mktemp("public"))
    settings = dict(line.split("=", 1) for line in shlex.split(code_block("ini")))
    settings |= {
        "TILEDECK_DATA_DIR": str(server_folder),
        "TILEDECK_EMAIL_HOST": "127.0.0.1",
        "TILEDECK_EMAIL_PORT": str(free_port()),
        "DATABASE_URL": f"sqlite:///{database}",
        "DJANGO_SETTINGS_MODULE": "tests.support.in_server.probe_settings",
    }
    with Server(server_folder, **settings) as server:
        yield server


@pytest.fixture(scope="module")
def nginx(public):
    with Nginx(public) as proxy:
        yield proxy


def test_the_deployment_checks_are_clean(public):
    assert "no issues" in public.run("check", "--deploy", "--fail-level=WARNING")


def test_the_services_home_is_its_state_directory():
    unit = code_block("systemd")
    [state] = re.findall(r"^StateDirectory=(.*)", unit, re.MULTILINE)
    assert f"\nEnvironment=HOME=/var/lib/{state}\n" in unit


@pytest.mark.sweep
def test_the_script_runs_a_backup_in_a_folder_of_the_sites_own(public, tmp_path):
    page = (ROOT / "docs/deployment.md").read_text()
    script = re.search(r"#!/bin/sh\n.*?(?=```)", page, re.DOTALL)[0]
    for theirs, ours in {
        "/etc/tiledeck.env": "/dev/null",
        "/var/lib/tiledeck": str(tmp_path),
        "runuser -u tiledeck -- ": "",
        "/opt/tiledeck/bin/tiledeck": shlex.join(map(str, MANAGE_PY)),
    }.items():
        assert theirs in script
        script = script.replace(theirs, ours)
    command = ["sh", "-c", script, "tiledeck", "backup", "today.sqlite3"]
    said = subprocess.check_output(command, env=public.environment, cwd="/", text=True)
    assert f"Backed up to {tmp_path}/today.sqlite3" in said
    assert (tmp_path / "today.sqlite3").exists()


@pytest.mark.sweep
def test_nginx_warns_of_nothing(nginx):
    assert "[warn]" not in (nginx.folder / "log").read_text()


@pytest.mark.sweep
def test_nginx_logs_no_link_that_sets_a_password(nginx):
    page = nginx.request("/accounts/reset/MQ/a-token/")
    assert page.headers["Strict-Transport-Security"]  # So the proxy's headers have arrived.
    nginx.request("/healthz?after")
    log = nginx.folder / "access.log"
    wait_until(lambda: "/healthz?after" in log.read_text())
    assert "a-token" not in log.read_text()


def test_plain_http_is_sent_to_https(public):
    response = public.get("/ex/", Host=NAME)
    assert (response.status, response.headers["Location"]) == (301, f"https://{NAME}/ex/")


@pytest.mark.sweep
def test_a_client_cannot_choose_its_address_or_its_scheme(nginx, public):
    response = nginx.request("/probe/inside/", X_Forwarded_For="192.0.2.1", X_Forwarded_Proto="no")
    assert json.loads(response.body).items() >= {"address": "127.0.0.1", "secure": True}.items()
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"

    relayed = {"X_Forwarded_For": "192.0.2.1, 203.0.113.7", "X_Forwarded_Proto": "https"}
    response = public.get("/probe/inside/", Host=NAME, **relayed)
    assert json.loads(response.body)["address"] == "203.0.113.7"


@pytest.mark.sweep
def test_a_player_logs_in_and_opens_a_socket_through_the_proxy(nginx, public):
    public.run("shell", "--command", "Player.objects.create_user('Ada', password='a pass phrase')")
    token = nginx.request("/accounts/login/").cookies["tiledeck_csrf"]
    form = {"username": "Ada", "password": "a pass phrase", "csrfmiddlewaretoken": token.value}
    cookies = nginx.request("/accounts/login/", form, Cookie=f"tiledeck_csrf={token.value}").cookies
    session = cookies[session_cookie_in(cookies)]
    assert (token["secure"], session["secure"]) == (True, True)

    plain, trust = nginx.connect()
    with connect(
        f"wss://{NAME}:{nginx.port}/ws/lobby/",
        sock=plain,
        ssl=trust,
        origin=f"https://{NAME}:{nginx.port}",
        additional_headers={"Cookie": f"{session.key}={session.value}"},
    ) as lobby:
        assert lobby.recv(60)
