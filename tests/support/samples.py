"""The sample sites in tests/data, which released versions wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

PASSWORD = "a long pass phrase"
SAMPLE_KEY = "the key of the site that wrote the sample session 0123456789"


def restore(version, database, edits=""):
    """Make a SQLite file of the sample as it was written."""
    script = (Path(__file__).parents[1] / f"data/site-{version}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script + edits)
