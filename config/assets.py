"""Static files: hashed, compressed, and collected again only when a source has changed."""

from hashlib import sha256

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from config.claims import one_at_a_time


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django can follow the imports of every script, but trips over a comment in one of htmx's.
    patterns = (
        *ManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r"""(?P<matched> from "(?P<url>\.[^"]+)";)""", ' from "%(url)s";'),)),
    )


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
