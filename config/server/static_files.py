"""Static files: hashed, compressed, and collected again only when a source has changed."""

from django.conf import settings
from django.core.management import call_command

from config.setup import disk
from games.realtime.release import static_fingerprint


def collect() -> None:
    stamp = settings.DATA_DIR / "static" / ".sources"
    fingerprint = static_fingerprint()
    with disk.locked(stamp.with_name(".collecting")):
        if not stamp.exists() or stamp.read_text() != fingerprint:
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(fingerprint)
