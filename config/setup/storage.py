"""Turns DATABASE_URL and REDIS_URL into the settings for the database, caches and channels."""

import re
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url

from config.setup import environment as env
from config.setup.environment import SetupError

DATABASE_FILE = "tiledeck.sqlite3"
LOCK_WAIT = 15  # seconds that a write waits for SQLite's lock
LOCAL_CACHE = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 100_000},
}

_BAD_DATABASE_URL = (
    "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME or sqlite:////PATH, "
    "with special characters percent-encoded."
)
_BAD_REDIS_URL = "REDIS_URL must look like redis://HOST:PORT/0, rediss://… or unix:///PATH."
_REDIS_TIMEOUTS = {"socket_connect_timeout": 1.5, "socket_timeout": 1.5}


def database(folder: Path) -> dict[str, Any]:
    if not (url := _url("DATABASE_URL", _BAD_DATABASE_URL)):
        return sqlite(folder / DATABASE_FILE)
    try:
        parsed: dict[str, Any] = dict(dj_database_url.parse(url))
    except ValueError:
        raise SetupError(_BAD_DATABASE_URL) from None  # The URL itself may hold a password.
    match parsed["ENGINE"].removeprefix("django.db.backends."), parsed["NAME"]:
        case "sqlite3", name if name != ":memory:":
            return sqlite(_sqlite_file(name))
        case "postgresql", name if name:
            return _postgresql(parsed)
    raise SetupError(_BAD_DATABASE_URL)


def _sqlite_file(name: str) -> Path:
    path = Path(name).absolute()
    if path.is_dir() or not path.parent.is_dir():
        raise SetupError(
            f"DATABASE_URL means {path}, which is no file in a folder that exists. "
            "A path from the root takes four slashes: sqlite:////var/lib/tiledeck/site.sqlite3."
        )
    return path


def syncs_writes() -> bool:
    """Whether SQLite's commits wait for the disk, so that a power cut loses none."""
    return env.flag("TILEDECK_SYNC_WRITES", default=True)


def sqlite(path: Path) -> dict[str, Any]:
    pragmas = [
        "journal_mode=WAL",
        f"synchronous={'FULL' if syncs_writes() else 'NORMAL'}",
        # On macOS, a plain sync leaves the data in the disk's own cache.
        f"fullfsync={syncs_writes()}",
        # Each checkpoint delays somebody's move, so they come an eighth as often as by default.
        "wal_autocheckpoint=8000",
    ]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path.absolute(),
        # Requests run on a fixed set of threads, so connections can't leak.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without WAL and IMMEDIATE, concurrent writers fail rather than wait.
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in pragmas),
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_WAIT,
        },
    }


def _postgresql(parsed: dict[str, Any]) -> dict[str, Any]:
    _require_extra("DATABASE_URL", "psycopg", "psycopg_pool")
    options = {
        # Each thread holds one connection at most, and the pool grows only on demand.
        "pool": {"min_size": 2, "max_size": 24, "timeout": 10, "num_workers": 1},
        # A host that vanishes is noticed in seconds, not in the kernel's quarter of an hour.
        "connect_timeout": 3,
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
    }
    return parsed | {
        "ENGINE": "config.overrides.postgresql",
        "OPTIONS": options | parsed.get("OPTIONS", {}),
    }


def describe(database: dict[str, Any]) -> str:
    """Which database this is, for a host to read. It leaves out the log-in."""
    if database["ENGINE"].endswith("sqlite3"):
        risk = "" if syncs_writes() else ", not waiting for the disk"
        return f"SQLite, {database['NAME']}{risk}"
    host = database["OPTIONS"].get("host") or database["HOST"] or "this machine"
    port = f":{database['PORT']}" if database["PORT"] else ""
    return f"PostgreSQL, {database['NAME']} on {host}{port}"


def redis_url() -> str:
    if url := _url("REDIS_URL", _BAD_REDIS_URL):
        _require_extra("REDIS_URL", "channels_redis", "redis")
        from redis.connection import parse_url

        try:
            parse_url(url)  # type: ignore[no-untyped-call]
        except ValueError:
            raise SetupError(_BAD_REDIS_URL) from None
    return url


def channel_layer(url: str, secret_key: str) -> dict[str, Any]:
    if not url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": url, **_REDIS_TIMEOUTS}], "prefix": _prefix(secret_key)},
    }


def cache(url: str, secret_key: str) -> dict[str, Any]:
    if not url:
        return LOCAL_CACHE
    return {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": url,
        "KEY_PREFIX": _prefix(secret_key),
        "OPTIONS": _REDIS_TIMEOUTS,
    }


def key_fingerprint(secret_key: str) -> int:
    """A 31-bit hash, to compare two servers' keys without showing either."""
    return int.from_bytes(sha256(f"mark/{secret_key}".encode()).digest()[:4]) >> 1


def cookie_prefix(fingerprint: int) -> str:
    return f"tiledeck_{fingerprint:x}_"


def _prefix(secret_key: str) -> str:
    # Pub/sub ignores Redis's database numbers, so two sites on one Redis would hear each other.
    return f"tiledeck-{key_fingerprint(secret_key):x}."


def _url(variable: str, advice: str) -> str:
    url = env.text(variable)
    if re.search(r"\s#|[\r\n]|['\"]$", url):  # A comment, a second line or half a pair of quotes.
        raise SetupError(advice)
    return url


def _require_extra(variable: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise SetupError(
            f"{variable} needs the package's cluster extra. "
            "In a checkout, install it with: pip install '.[cluster]'"
        )
