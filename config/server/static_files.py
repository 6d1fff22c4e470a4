"""Static files: hashed, compressed, and collected again only when a source has changed."""

from hashlib import sha256

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

from config.server.database_lock import one_at_a_time


def collect() -> None:
    stamp = settings.DATA_DIR / "static" / ".sources"
    fingerprint = _fingerprint()
    with one_at_a_time(stamp.with_name(".collecting")):
        if not stamp.exists() or stamp.read_text() != fingerprint:
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(fingerprint)


def _fingerprint() -> str:
    digest = sha256()
    sources = [source for finder in get_finders() for source in finder.list([])]
    for path, storage in sorted(sources, key=lambda source: source[0]):
        with storage.open(path) as file:
            digest.update(path.encode() + file.read())
    return digest.hexdigest()
