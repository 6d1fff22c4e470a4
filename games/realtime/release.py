"""Identifies the release that this process serves.

A page's scripts may not understand the HTML of another release, so pages compare this with their
own and reload when it differs.
"""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from django.contrib.staticfiles.finders import get_finders
from django.template import Engine, Library

HEADER = "Tiledeck-Release"

register = Library()


@register.simple_tag
@cache
def current_release() -> str:
    """A digest of the version, static files and templates, which is the same in every process.

    A server calls this as it starts, before an upgrade can replace those files.
    """
    digest = sha256(static_fingerprint().encode())
    with suppress(PackageNotFoundError):  # A checkout may be run without being installed.
        digest.update(version("tiledeck").encode())
    for folder in map(Path, Engine.get_default().dirs):
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:8]


def is_browser(user_agent: str) -> bool:
    """Whether a client that names no release is a browser on a 1.1.0 page, and not a program."""
    # Crawlers and monitors call themselves "Mozilla/5.0 (compatible; ...)".
    return user_agent.startswith("Mozilla/") and "compatible" not in user_agent


def static_fingerprint() -> str:
    """A digest of the static files as they are before they are collected."""
    digest = sha256()
    sources = [source for finder in get_finders() for source in finder.list([])]
    for path, storage in sorted(sources, key=lambda source: source[0]):
        with storage.open(path) as file:
            digest.update(path.encode() + file.read())
    return digest.hexdigest()
