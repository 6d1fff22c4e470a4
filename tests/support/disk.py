"""A disk for a server on SQLite, whose syncs are slow or fail, and whose power can be cut.

Killing a server can't show that a sync is missing, since the kernel keeps what was written.
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.servers import missing
from tests.support.services import program


class Disk:
    def __init__(self, folder, sync_ms=0):
        """`folder` holds the database. The server needs `environment`, and must not be forked."""
        if sys.platform != "linux":
            missing("Linux")
        self._folder, self._broken = folder, folder / "disk-is-broken"
        library, source = folder / "disk.so", Path(__file__).with_suffix(".c")
        command = [program("cc"), "-shared", "-fPIC", "-o", library, source, "-ldl"]
        subprocess.run(command, check=True)
        self.environment = {
            "LD_PRELOAD": str(library),
            "DISK_SYNC_MS": str(sync_ms),
            "DISK_BROKEN_WHILE": str(self._broken),
            "TILEDECK_SYNC_WRITES": "true",
        }

    @contextmanager
    def failing_syncs(self):
        self._broken.touch()
        yield
        self._broken.unlink()

    def cut_power(self):
        """Lose what was written to the log but not synced. Nobody may have the database open."""
        for link in self._folder.glob("*-wal.unsynced"):
            os.truncate(link.with_suffix(""), int(link.readlink().name))
            link.unlink()
        for index in self._folder.glob("*-shm"):
            index.unlink()
