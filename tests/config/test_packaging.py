"""The wheel, built by way of the source archive and installed outside the checkout."""

import gzip
import re
import subprocess
import sys
import sysconfig
import venv
from urllib.parse import urljoin

import brotli
import psutil
import pytest
from django.conf import settings
from django.utils import translation

from games.coach import values
from tests.solo.playing import Screen
from tests.support.servers import ROOT, Server
from tests.support.visitors import Visitor

pytestmark = pytest.mark.sweep

PAGES = ["/", "/classic/", "/rounds/", "/rounds/1/", "/daily/", "/ex/", "/ex/guide/"]
PAGES += ["/accounts/signup/", "/admin/login/", "/how-to-play/"]


def python(*arguments):
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    home, [wheel] = folder / "venv", folder.glob("*.whl")
    venv.create(home, symlinks=True)
    python("-m", "pip", "--python", home, "install", "--no-deps", "--no-index", wheel)
    # The dependencies come from this environment. Its editable checkout does not, because
    # Python doesn't read the .pth files in a folder that another .pth file names.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    server = Server(folder, TILEDECK_DATA_DIR=str(folder / "data"))
    server.program = [home / "bin/tiledeck"]
    del server.environment["DJANGO_SETTINGS_MODULE"]
    server.environment.pop("PYTHONPATH", None)
    with server:
        assert str(packages) in server.run("shell", "--command", "import games; print(games)")
        yield server
    server.assert_no_traceback()


def test_it_runs_the_whole_game(installed):
    assert installed.get("/healthz").body == b"ok\n"
    assert re.fullmatch(r"Tiledeck \d[\w.]+", installed.run("--version"))
    guest = Visitor(installed)
    assert Screen(guest, "/rounds/1/").finish()["state"] in ("cleared", "lost")
    match_id = guest.press("/ex/practise/", level="hard")
    assert guest.get(f"/ex/{match_id}/").status_code == 200
    with guest.sit_down(match_id) as table:
        table.until(lambda table: table.turn == "you", seconds=60)
        table.act("end")
        table.until(lambda table: table.turn == "you", seconds=60)


def test_its_coach_answers_from_a_worker_and_the_web_process_never_loads_the_network(installed):
    cells = (2, 2, 4, *[0] * 13)
    page = installed.get("/analysis/?cells=" + ",".join(map(str, cells))).body.decode()
    shown = re.findall(r'data-value="(\d+)"', page)
    assert sorted(map(int, shown)) == sorted(map(round, values(cells).values()))

    def has_network(process):
        return any(each.path.endswith("weights.npy") for each in process.memory_maps())

    server = psutil.Process(installed.process.pid)
    assert any(map(has_network, server.children(recursive=True)))
    assert not has_network(server)


@pytest.mark.parametrize("language", list(dict(settings.LANGUAGES))[1:])
def test_it_speaks_every_language(installed, language):
    with translation.override(language):
        words = translation.gettext("Back to the games")
    assert words != "Back to the games"
    assert words in installed.get("/nowhere/", Accept_Language=language).body.decode()


def test_its_static_files_are_hashed_compressed_and_cached_for_good(installed):
    pages = [installed.get(path) for path in PAGES]
    assert {page.status for page in pages} == {200}
    html = "".join(page.body.decode() for page in pages)
    paths = list(set(re.findall(r'"(/static/[^"#]+\.(?:js|css))"', html)))
    for path in paths:
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", path)
        plain = installed.get(path)
        assert (plain.status, "immutable" in plain.headers["Cache-Control"]) == (200, True)
        assert "ETag" not in plain.headers
        if len(plain.body) > 1000:
            for name, library in [("br", brotli), ("gzip", gzip)]:
                packed = installed.get(path, Accept_Encoding=name).body
                assert library.decompress(packed) == plain.body
        imports = re.findall(r'(?:from|import\(?)"(\.\.?/[^"]+)"', plain.body.decode())
        paths += {urljoin(path, name) for name in imports} - {*paths}
    assert any("/js/solo/outbox-sender." in path for path in paths), "Only an import leads to it."
