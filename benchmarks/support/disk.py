"""How long this machine's disk takes to sync, and a way to make a server's syncs slower."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PAGE = bytes(4096)
_SYNCS = 200


def sync_ms() -> float:
    """The median time to write a page and sync it, on the disk that the sites use."""
    times = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(_SYNCS):
            began = time.perf_counter()
            file.write(_PAGE)
            os.fsync(file)
            times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


class SlowDisk:
    """A process with its `environment` waits longer for each sync, and has its syncs counted."""

    IS_POSSIBLE = sys.platform == "linux" and bool(shutil.which("cc"))

    def __init__(self, folder: Path, delay_ms: int) -> None:
        source, library = Path(__file__).with_name("slow_sync.c"), folder / "slow_sync.so"
        self._tally = folder / "syncs"
        self._tally.touch()
        constants = [f"-DDELAY_MS={delay_ms}", f'-DTALLY="{self._tally}"']
        subprocess.run(["cc", "-shared", "-fPIC", *constants, "-o", library, source], check=True)
        self.environment = {"LD_PRELOAD": str(library)}

    @property
    def syncs(self) -> int:
        return self._tally.stat().st_size
