import re
import runpy
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.setup import data_folder, storage
from config.setup import environment as env
from config.setup.environment import SetupError
from tests.support.servers import ROOT


@pytest.mark.parametrize(
    ("read", "value", "advice"),
    [
        (lambda name: env.flag(name, default=True), "maybe", "true or false"),
        (lambda name: env.number(name, 1), "0", "from 1 up"),
        (lambda name: env.number(name, 1), "two", "whole number"),
        (env.host_names, "https://games.example", "no scheme"),
        (env.host_names, "localhost games.example:8000", "port"),
        (env.header_name, "HTTP_X_FORWARDED_FOR", "such as X-Forwarded-For"),
        (env.log_level, "loud", "one of DEBUG"),
        (lambda name: env.number(name, 8, least=0, most=8), "9", "from 0 to 8"),
        (lambda name: env.number(name, 1), "9" * 5000, "whole number"),
        (env.host_names, "true", "such as"),
        (env.host_names, "games.example/2048", "path"),
        (env.header_name, "true", "such as X-Forwarded-For"),
        (env.header_name, "1", "such as X-Forwarded-For"),
        (env.header_name, "X-Forwarded-Proto", "holds the player's address"),
        (env.mail_address, "Zoë <zoë@example.org>", "only ASCII"),
        (lambda name: env.host_and_port(name, "TILEDECK_Y", 587), "mail..example", "must look"),
        (env.text, "caf\udce9", "UTF-8"),
        *(
            (lambda name: env.path(name, ROOT), value, "just a folder")
            for value in ('"/srv/a', "/srv/a # data", "$UNSET_X/a", "~nobody-at-all/a", "true")
        ),
        *(
            (lambda name: env.host_and_port(name, "TILEDECK_Y", 587), value, "must look like")
            for value in ("smtp://mail.example", "mail.example:99999", "a@mail.example", "off")
        ),
        *(
            (env.mail_address, value, "must look like")
            for value in ("Tiledeck", "Tiledeck <", "a@b.example, c@d.example", "a@b\nBcc: c@d")
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value.isascii() else "",
)
def test_a_senseless_value_is_named(monkeypatch, read, value, advice):
    monkeypatch.setenv("TILEDECK_X", value)
    with pytest.raises(SetupError, match=f"^TILEDECK_X .*{advice}"):
        read("TILEDECK_X")


def test_values_are_read_as_people_write_them(monkeypatch):
    monkeypatch.setenv("TILEDECK_X", " Off ")
    assert env.flag("TILEDECK_X", default=True) is False
    monkeypatch.setenv("TILEDECK_X", "")
    assert env.number("TILEDECK_X", 7) == 7
    monkeypatch.setenv("TILEDECK_X", "a.example, .b.example [::1]")
    assert env.host_names("TILEDECK_X") == ["a.example", ".b.example", "[::1]"]


@pytest.mark.parametrize("value", ['"~/a b"', "'~/a b'", "“~/a b”", "$HOME/a b/", " ${HOME}/a b\r"])
def test_a_folder_is_read_as_a_shell_would(monkeypatch, tmp_path, value):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TILEDECK_DATA_DIR", value)
    assert data_folder.locate(None) == tmp_path / "a b"


def test_a_site_that_was_made_in_a_quoted_folder_is_not_left_behind(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / '"site"' / "static").mkdir(parents=True)
    monkeypatch.setenv("TILEDECK_DATA_DIR", '"site"')
    with pytest.raises(SetupError, match="Move that folder"):
        data_folder.locate(None)


def test_host_names_are_rewritten_in_djangos_form(monkeypatch):
    monkeypatch.setenv("TILEDECK_X", '"*.A.example; b.example."')
    assert env.host_names("TILEDECK_X") == [".a.example", "b.example"]


@pytest.mark.parametrize(
    ("host", "port", "read"),
    [
        ("", "", ("", 587)),
        ("mail.example:465", "", ("mail.example", 465)),
        ("mail.example:25", "25", ("mail.example", 25)),
        ("[::1]:25", "", ("::1", 25)),
        ("::1", "'25'", ("::1", 25)),
    ],
)
def test_a_mail_server_may_have_its_port_after_it(monkeypatch, host, port, read):
    monkeypatch.setenv("TILEDECK_X", host)
    monkeypatch.setenv("TILEDECK_Y", port)
    assert env.host_and_port("TILEDECK_X", "TILEDECK_Y", 587) == read


@pytest.fixture
def read_settings(monkeypatch, tmp_path):
    def read(**variables):
        for name, value in {"DATA_DIR": str(tmp_path), **variables}.items():
            monkeypatch.setenv(f"TILEDECK_{name}", value)
        return runpy.run_path(str(ROOT / "config/settings.py"))

    return read


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"SECRET_KEY": "x"}, "12 characters or more"),
        ({"EMAIL_PORT": "99999"}, "from 1 to 65535"),
        ({"EMAIL_HOST": "mail.example:465", "EMAIL_PORT": "587"}, "ends in port 465"),
        ({"EMAIL_USER": "ada"}, "set both"),
        ({"PROXIES": "2"}, "does nothing without"),
        ({"LOOKAHEAD": "-1"}, "from 0 to 8"),
        ({"ALLOWED_HOST": "games.example"}, "no setting TILEDECK_ALLOWED_HOST\\."),
        ({"DB": "x", "COLOUR": "red"}, "no setting TILEDECK_COLOUR or TILEDECK_DB\\."),
        ({"https": "true"}, "no setting TILEDECK_https"),
        ({"EMAIL_USER": "ada", "EMAIL_PASSWORD": "secret"}, "needs TILEDECK_EMAIL_HOST"),
        ({"EMAIL_HOST": "mail.example"}, "needs TILEDECK_EMAIL_FROM"),
        ({"EMAIL_USER": "ada", "EMAIL_PASSWORD": "grün"}, "PASSWORD can hold only ASCII"),
        ({"EMAIL_USER": "zoë", "EMAIL_PASSWORD": "green"}, "USER can hold only ASCII"),
    ],
)
def test_settings_that_cannot_be_meant_are_refused(read_settings, variables, advice):
    with pytest.raises(SetupError, match=advice):
        read_settings(**variables)


def test_the_tests_own_variables_are_allowed(read_settings):
    given = read_settings(CHROMIUM="/opt/chromium", SCREENSHOTS="pictures", LOOKAHEAD="0")
    assert given["TILEDECK_LOOKAHEAD"] == 0


@pytest.mark.parametrize(
    ("variables", "header"),
    [
        ({}, ""),
        ({"HTTPS": "true"}, "X-Forwarded-For"),
        ({"HTTPS": "true", "PROXIES": "2"}, "X-Forwarded-For"),
        ({"HTTPS": "true", "CLIENT_ADDRESS_HEADER": "X-Real-IP"}, "X-Real-IP"),
    ],
)
def test_https_implies_the_usual_address_header(read_settings, variables, header):
    assert read_settings(**variables)["TILEDECK_CLIENT_ADDRESS_HEADER"] == header


def test_a_sender_may_have_accents_in_its_name_and_its_domain(read_settings):
    sender = "Spiele für alle <spiele@müller.example>"
    given = read_settings(EMAIL_HOST="mail.müller.example", EMAIL_FROM=sender)
    assert given["DEFAULT_FROM_EMAIL"] == sender


def test_the_key_is_made_once_and_is_private(tmp_path):
    def start(folder):
        data_folder.prepare(folder)
        return data_folder.secret_key(folder)

    with ThreadPoolExecutor(8) as threads:
        [key] = set(threads.map(start, [tmp_path] * 8))
    [file] = (path for path in tmp_path.iterdir() if path.name != "static")
    assert len(key) >= 50
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_key_that_an_editor_saved_is_the_same_key(tmp_path):
    key = data_folder.secret_key(tmp_path)
    (tmp_path / "secret-key").write_text(f"\ufeff{key} \r\n\r\n", encoding="utf-8")
    assert data_folder.secret_key(tmp_path) == key


@pytest.mark.parametrize("content", [b"", b"x\n", ("k" * 50).encode("utf-16")])
def test_a_damaged_key_is_refused(tmp_path, content):
    (tmp_path / "secret-key").write_bytes(content)
    with pytest.raises(SetupError, match="is empty"):
        data_folder.secret_key(tmp_path)


@pytest.mark.parametrize(
    "url",
    [
        "games",
        "mysql://ada:hunter2@localhost/games",
        "postgres://ada:hunter2@localhost",
        "postgres://ada:hunter2#@localhost/games",
        "postgres://ada:hunter2@localhost:port/games",
        "sqlite://:memory:",
        "postgres://ada:hunter2@localhost/games # live",
    ],
)
def test_a_bad_database_url_is_explained_and_not_repeated(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(SetupError, match="must look like postgres://") as refusal:
        storage.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_a_sqlite_path_with_a_slash_too_few_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", f"sqlite://{tmp_path}/site.sqlite3")
    with pytest.raises(SetupError, match="four slashes"):
        storage.database(tmp_path)


@pytest.mark.parametrize("url", ["localhost:6379", "http://localhost", "redis://localhost:port"])
def test_a_bad_redis_url_is_explained(monkeypatch, url):
    monkeypatch.setenv("REDIS_URL", url)
    with pytest.raises(SetupError, match="must look like redis://"):
        storage.redis_url()


def test_missing_drivers_point_to_the_extra(monkeypatch, tmp_path):
    monkeypatch.setattr(storage, "find_spec", lambda module: None)
    monkeypatch.setenv("DATABASE_URL", "postgres://localhost/games")
    monkeypatch.setenv("REDIS_URL", "redis://localhost")
    with pytest.raises(SetupError, match=r"^DATABASE_URL needs .*\[cluster\]"):
        storage.database(tmp_path)
    with pytest.raises(SetupError, match=r"^REDIS_URL needs .*\[cluster\]"):
        storage.redis_url()


def test_every_variable_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "config").rglob("*.py"))
    read = set(re.findall(r'"(TILEDECK_[A-Z_]+|[A-Z]+_URL)"', source))
    page = (ROOT / "docs/configuration.md").read_text()
    read -= {"TILEDECK_CHROMIUM", "TILEDECK_SCREENSHOTS"}  # These are the tests' own.
    assert read == set(env.VARIABLES)
    assert {name for name in read if f"`{name}`" not in page} == set()
