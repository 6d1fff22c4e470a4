"""The processes under measurement, each in a temporary folder and on a free loopback port."""

import json
import os
import pickle
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from benchmarks.figures import Failure
from config.setup.storage import key_fingerprint
from tests.support.servers import MANAGE_PY, ROOT, Server
from tests.support.services import Service

_SECRET_KEY = secrets.token_urlsafe(50)
_STATIC_FILES = tempfile.TemporaryDirectory(prefix="tiledeck-bench-static-")
SESSION_COOKIE = f"tiledeck_{key_fingerprint(_SECRET_KEY):x}_session"


class Measurable:
    """A process whose CPU time and memory can be read."""

    process: subprocess.Popen[bytes]

    def cpu_ms(self) -> float:
        """User and system time so far, of all the process's threads."""
        if sys.platform == "linux":
            # What clock_getcpuclockid(3) returns. /proc counts only in hundredths of a second.
            return 1000 * time.clock_gettime(~self.process.pid << 3 | 2)
        return 1000 * sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def cpu_ms_with_workers(self) -> float:
        workers = psutil.Process(self.process.pid).children(recursive=True)
        return self.cpu_ms() + 1000 * sum(sum(worker.cpu_times()[:2]) for worker in workers)

    def resident_kb(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1024


class Site(Measurable, Server):
    program = MANAGE_PY

    def seed(self, what: str, **options: object) -> Any:
        """Call `module.function` of benchmarks.seeding on this site's database."""
        command = [sys.executable, "-m", "benchmarks.seeding", what, json.dumps(options)]
        done = subprocess.run(command, env=self.environment, cwd=ROOT, capture_output=True)
        if done.returncode:
            raise Failure(f"{what} could not seed the site:\n{done.stderr.decode()}")
        return json.loads(done.stdout)


@contextmanager
def running_site(**environment: str) -> Iterator[Site]:
    """`tiledeck serve` with its real settings, except that rate limits are lifted."""
    real = {"DJANGO_SETTINGS_MODULE": "config.settings", "TILEDECK_SECRET_KEY": _SECRET_KEY}
    with tempfile.TemporaryDirectory(prefix="tiledeck-bench-") as folder:
        # Compressing the static files takes most of a first start, so sites share them.
        Path(folder, "static").symlink_to(_STATIC_FILES.name)
        site = Site(folder, **real, **environment).launch()
        try:
            yield site.wait()
            if " ERROR " in (log := site.log.read_text()) or "Traceback" in log:
                raise Failure(f"the server logged an error:\n{log}")
        finally:
            site.stop()


class Floor(Measurable, Service):
    """benchmarks.support.floor under an unmodified Daphne, with no access log."""

    def __init__(self, **recording: object) -> None:
        self._recording = recording

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def prepare(self) -> None:
        (self.folder / "recording").write_bytes(pickle.dumps(self._recording))

    def command(self) -> list[str]:
        path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
        daphne = [sys.executable, "-m", "daphne", "-v", "0", "-b", "127.0.0.1"]
        app = ["-p", str(self.port), "benchmarks.support.floor:application"]
        return ["env", f"PYTHONPATH={path}", "RECORDING=recording", *daphne, *app]
