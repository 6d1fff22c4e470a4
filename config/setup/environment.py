"""Reads environment variables. A value that makes no sense is refused with one line of advice."""

import os
import re
from email.utils import parseaddr
from pathlib import Path

from django.core.mail.message import sanitize_address

VARIABLES = """
    DATABASE_URL REDIS_URL TILEDECK_ALLOWED_HOSTS TILEDECK_CLIENT_ADDRESS_HEADER TILEDECK_DATA_DIR
    TILEDECK_DEBUG TILEDECK_EMAIL_FROM TILEDECK_EMAIL_HOST TILEDECK_EMAIL_PASSWORD
    TILEDECK_EMAIL_PORT TILEDECK_EMAIL_TLS TILEDECK_EMAIL_USER TILEDECK_GUESTS TILEDECK_HTTPS
    TILEDECK_LIMIT_FACTOR TILEDECK_LOG_LEVEL TILEDECK_LOOKAHEAD TILEDECK_OLD_SECRET_KEY
    TILEDECK_PROXIES TILEDECK_SECRET_KEY TILEDECK_SYNC_WRITES TILEDECK_WORKERS
""".split()  # noqa: SIM905
# Only the tests read these, but every command in a developer's shell gets them.
_TEST_VARIABLES = ["TILEDECK_CHROMIUM", "TILEDECK_SCREENSHOTS"]

_TRUE = {"true", "yes", "on", "1"}
_FALSE = {"false", "no", "off", "0"}
# Someone who gives one of these for a name or a path has taken the variable for a flag.
_FLAG_WORDS = {*_TRUE, *_FALSE, "none", "null"}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_QUOTES = ('""', "''", "“”", "\N{LEFT SINGLE QUOTATION MARK}’")
_DNS_NAME = r"(?:\w[\w-]{0,62}\.)*\w[\w-]{0,62}\.?"
_MAX_PORT = 65_535


class SetupError(Exception):
    """A set-up that can't work. The message is the one line that the host sees."""


def one_line(error: Exception) -> str:
    """A driver's message without the hints that follow it."""
    return " ".join(str(error).partition("\n")[0].split())


def refuse_unknown_names() -> None:
    ours = {name for name in os.environ if name.upper().startswith("TILEDECK_")}
    if unknown := sorted(ours.difference(VARIABLES, _TEST_VARIABLES)):
        raise SetupError(
            f"there is no setting {' or '.join(unknown)}. Correct the name, or unset it. "
            "docs/configuration.md lists the settings."
        )


def exact(name: str) -> str:
    """The value with any quotes that it has."""
    value = os.environ.get(name, "").strip()
    if re.search(r"[\ud800-\udfff]", value):
        raise SetupError(f"{name} isn't UTF-8 text.")
    return value


def text(name: str, default: str = "") -> str:
    """The value without quotes around it. Docker's env files, for one, leave them in."""
    value = exact(name)
    if len(value) > 1 and value[0] + value[-1] in _QUOTES:
        value = value[1:-1].strip()
    return value or default


def flag(name: str, *, default: bool) -> bool:
    value = text(name, str(default))
    if value.lower() not in _TRUE | _FALSE:
        raise SetupError(f"{name} must be true or false, not {value!r}.")
    return value.lower() in _TRUE


def number(name: str, default: int, *, least: int = 1, most: int | None = None) -> int:
    value = text(name, str(default))
    if not re.fullmatch(r"\d{1,18}", value) or not least <= int(value) <= (most or int(value)):
        span = f"from {least} to {most}" if most else f"from {least} up"
        raise SetupError(f"{name} must be a whole number {span}, not {value!r}.")
    return int(value)


def path(name: str, default: Path) -> Path:
    """A mistake here would make a new, empty site, so whatever looks like one is refused."""
    if not (value := text(name)):
        return default
    expanded = os.path.expanduser(os.path.expandvars(value))  # noqa: PTH111
    # A stray quote, a ~ or $NAME that didn't expand, a comment, a URL, or a whole NAME=value.
    mistake = r"""^[~'"“]|['"”]$|\$[{A-Z]|\s#|://|^[A-Z_]+="""
    if re.search(mistake, expanded) or not expanded.isprintable() or value.lower() in _FLAG_WORDS:
        raise SetupError(
            f"{name} must be just a folder's path, such as /var/lib/tiledeck, not {value!r}."
        )
    return Path(expanded).absolute()


def host_names(name: str) -> list[str]:
    hosts = []
    for word in re.findall(r"[^\s,;]+", text(name)):
        # Django writes *.example.org as .example.org, and drops a name's last dot.
        host = re.sub(r"^\*\.", ".", word.lower()).removesuffix(".")
        if host in _FLAG_WORDS or not re.fullmatch(r"\*|[a-z0-9.-]+|\[[a-f0-9:.]+\]", host):
            raise SetupError(
                f"{name} takes names such as games.example.org, in ASCII and "
                f"with no scheme, port or path, not {word!r}."
            )
        hosts.append(host)
    return hosts


def header_name(name: str) -> str:
    value = text(name)
    holds_no_address = value.lower() in _FLAG_WORDS or value.lower().endswith(("-proto", "-host"))
    if value and (holds_no_address or not re.fullmatch(r"[A-Za-z][A-Za-z0-9-]*", value)):
        raise SetupError(
            f"{name} must name a header that holds the player's address, "
            f"such as X-Forwarded-For, not {value!r}."
        )
    return value


def host_and_port(host_name: str, port_name: str, default_port: int) -> tuple[str, int]:
    """The port may follow the host, have a variable of its own, or both if they agree."""
    value = text(host_name)
    if value.count(":") > 1 and re.fullmatch(r"[\da-fA-F:.]+", value):  # bare IPv6
        return value, number(port_name, default_port, most=_MAX_PORT)
    parts = re.fullmatch(rf"({_DNS_NAME}|\[[\da-fA-F:.]+\])(?::(\d{{1,5}}))?|", value)
    if not parts or value.lower() in _FLAG_WORDS or not 0 < int(parts[2] or 1) <= _MAX_PORT:
        raise SetupError(f"{host_name} must look like smtp.example.org or smtp.example.org:587.")
    port = number(port_name, int(parts[2] or default_port), most=_MAX_PORT)
    if parts[2] and int(parts[2]) != port:
        raise SetupError(f"{host_name} ends in port {parts[2]}, but {port_name} is {port}.")
    return (parts[1] or "").strip("[]"), port


def user_and_password(user_name: str, password_name: str) -> tuple[str, str]:
    user, password = text(user_name), text(password_name)
    if bool(user) != bool(password):
        raise SetupError(f"set both {user_name} and {password_name}, or neither.")
    for name, value in ((user_name, user), (password_name, password)):
        if not value.isascii():  # Python's smtplib can't send any other log-in.
            raise SetupError(
                f"{name} can hold only ASCII characters, so no accents or curly quotes. "
                "Change it at your mail provider."
            )
    return user, password


def mail_address(name: str) -> str:
    if not (value := text(name)):
        return ""
    try:
        has_domain = "@" in sanitize_address(value, "utf-8")
    except ValueError:
        has_domain = False
    if not has_domain:
        raise SetupError(f"{name} must look like Tiledeck <games@example.org>, not {value!r}.")
    if not parseaddr(value)[1].rpartition("@")[0].isascii():
        raise SetupError(f"{name} can hold only ASCII characters before the @ of its address.")
    return value


def log_level(name: str) -> str:
    value = text(name, "WARNING")
    if value.upper() not in _LOG_LEVELS:
        raise SetupError(f"{name} must be one of {', '.join(_LOG_LEVELS)}, not {value!r}.")
    return value.upper()
