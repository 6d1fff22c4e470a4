import re
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from config import environment as env
from config import storage
from config.environment import SetupError
from tests.servers import ROOT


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
    ],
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


def test_the_key_is_made_once_and_is_private(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        [key] = set(threads.map(env.secret_key, [tmp_path] * 8))
    [file] = tmp_path.iterdir()
    assert len(key) >= 50
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_an_empty_key_is_refused(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(SetupError, match="is empty"):
        env.secret_key(tmp_path)


@pytest.mark.parametrize(
    "url",
    [
        "games",
        "mysql://ada:hunter2@localhost/games",
        "postgres://ada:hunter2@localhost",
        "postgres://ada:hunter2#@localhost/games",
        "postgres://ada:hunter2@localhost:port/games",
        "sqlite://:memory:",
    ],
)
def test_a_bad_database_url_is_explained_and_not_repeated(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(SetupError, match="must look like postgres://") as refusal:
        storage.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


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
    read = set(re.findall(r'env\.\w+\("([A-Z_]+)"', source))
    page = (ROOT / "docs/configuration.md").read_text()
    assert {"DATABASE_URL", "TILEDECK_HTTPS"} <= read
    assert {name for name in read if f"`{name}`" not in page} == set()
