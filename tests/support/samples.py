"""The sample sites in tests/data, which released versions wrote."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

PASSWORD = "a long pass phrase"
SAMPLE_KEY = "the key of the site that wrote the sample session 0123456789"
VERSIONS = ["1.0.0", "1.1.0", "1.2.0"]
WRITTEN_AT = datetime(2026, 12, 21, 12, tzinfo=UTC)
"""The time in the newest sample, whenever it is written. It is before every date of the tests."""
PUSH_SERVICES = {"Sample": r"https://push\.invalid"}
"""That of the sample's subscription. No server knows it, so none posts to it."""


def restore(version, database, edits=""):
    """Make a SQLite file of the sample as it was written."""
    script = (Path(__file__).parents[1] / f"data/site-{version}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script + edits)
