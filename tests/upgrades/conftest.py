import shutil
import sqlite3
from contextlib import closing

import pytest

from config.setup import disk
from tests.support.samples import SAMPLE_KEY, restore
from tests.support.servers import Server


@pytest.fixture
def upgraded(version, site, server_folder, _common_folder, tmp_path):
    """The sample's site, not yet started, on a copy of a database that is migrated once a run."""
    file = _common_folder / f"upgraded-{version}.sqlite3"
    with disk.locked(file.with_suffix(".lock")):
        if not file.exists():
            restore(version, new := tmp_path / "upgrading.sqlite3")
            own = {"DATABASE_URL": f"sqlite:///{new}", "TILEDECK_SECRET_KEY": SAMPLE_KEY}
            Server(server_folder, **own).run("migrate")
            new.rename(file)
    shutil.copy(file, tmp_path / "tiledeck.sqlite3")
    return site(DJANGO_SETTINGS_MODULE="config.settings", TILEDECK_SECRET_KEY=SAMPLE_KEY)


@pytest.fixture
def sample(version, tmp_path):
    """Queries the sample as it was written."""
    restore(version, tmp_path / "written.sqlite3")
    with closing(sqlite3.connect(tmp_path / "written.sqlite3")) as written:
        yield lambda query: sorted(written.execute(query))
