"""What the settings read from outside: environment variables and the data folder."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


class SetupError(Exception):
    """A set-up that can't work. The message is the one line that the operator sees."""


def one_line(error: Exception) -> str:
    """A driver's message without the hints that follow it."""
    return " ".join(str(error).partition("\n")[0].split())


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, *, default: bool) -> bool:
    value = text(name, str(default))
    if value.lower() not in _TRUTH:
        raise SetupError(f"{name} must be true or false, not {value!r}.")
    return _TRUTH[value.lower()]


def number(name: str, default: int, *, least: int = 1, most: int | None = None) -> int:
    value = text(name, str(default))
    if not re.fullmatch(r"\d{1,18}", value) or not least <= int(value) <= (most or int(value)):
        span = f"from {least} to {most}" if most else f"from {least} up"
        raise SetupError(f"{name} must be a whole number {span}, not {value!r}.")
    return int(value)


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def host_names(name: str) -> list[str]:
    hosts = words(name)
    for host in hosts:
        if not re.fullmatch(r"\*|[a-z0-9.-]+|\[[a-f0-9:.]+\]", host, re.IGNORECASE):
            raise SetupError(
                f"{name} takes names such as games.example.org, "
                f"with no scheme, port or path, not {host!r}."
            )
    return hosts


def header_name(name: str) -> str:
    value = text(name)
    if not re.fullmatch(r"[A-Za-z0-9-]*", value):
        raise SetupError(f"{name} must be a header's name such as X-Forwarded-For, not {value!r}.")
    return value


def log_level(name: str) -> str:
    value = text(name, "WARNING")
    if value.upper() not in _LOG_LEVELS:
        raise SetupError(f"{name} must be one of {', '.join(_LOG_LEVELS)}, not {value!r}.")
    return value.upper()


def data_folder(checkout: Path | None) -> Path:
    """The folder for the database, the secret key and static files, made if it is missing."""
    default = checkout / "data" if checkout else user_data_path("tiledeck")
    folder = Path(text("TILEDECK_DATA_DIR", str(default))).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SetupError(
            f"can't write to the data folder {folder} ({error.strerror}). "
            "Set TILEDECK_DATA_DIR to a folder that you can write to."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """The site's key, generated on first use and readable by its owner alone."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            # Linking a finished file lets processes that start together agree on one whole key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                print(secrets.token_urlsafe(50), file=draft, flush=True)
                os.fsync(draft.fileno())
                path.hardlink_to(draft.name)
        key = path.read_text().strip()
    except OSError as error:
        raise SetupError(f"can't use the secret key {path} ({error.strerror}).") from None
    if not key:
        raise SetupError(f"the secret key {path} is empty. Delete it to have a new one made.")
    return key
