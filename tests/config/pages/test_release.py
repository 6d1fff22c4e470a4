"""Pages, replies and sockets name their release, and pages of 1.1.0 are made to reload."""

import pytest

from games.realtime import release
from games.realtime.release import HEADER, current_release
from tests.solo.playing import Screen

BROWSER = {"User-Agent": "Mozilla/5.0 (X11; Linux x86_64)", "Accept": "*/*"}
MONITOR = {"User-Agent": "Mozilla/5.0 (compatible; Uptime/2.0)"}
NEW_PAGE = {HEADER: "any"}
RELOAD = 'http-equiv="refresh"'


@pytest.mark.parametrize("path", ["/classic/", "/nowhere/"])
def test_a_page_and_its_reply_name_the_same_release(db, client, path):
    reply = client.get(path)
    assert reply[HEADER] == current_release()
    assert f'data-release="{current_release()}"' in reply.text


def test_the_release_follows_what_is_served_and_not_where_from(settings, tmp_path, monkeypatch):
    def release_of(folder, script="a", page="a", version="1"):
        static, templates = tmp_path / folder / "static", tmp_path / folder / "templates"
        for file, text in ((static / "site.js", script), (templates / "base.html", page)):
            file.parent.mkdir(parents=True)
            file.write_text(text)
        settings.STATICFILES_DIRS = [static]
        settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [templates]}]
        monkeypatch.setattr(release, "version", lambda name: version)
        return current_release.__wrapped__()

    first = release_of("first")
    assert release_of("elsewhere") == first
    changed = {release_of(part, **{part: "2"}) for part in ("script", "page", "version")}
    assert len(changed - {first}) == 3


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 404),
        (NEW_PAGE, 200),
        (MONITOR, 200),
        ({"Accept": "text/html"}, 200),
        ({"Referer": "http://elsewhere/ex/"}, 200),
    ],
)
def test_only_an_old_page_is_refused_when_it_asks_for_itself(db, client, headers, status):
    asking = BROWSER | {"Host": "testserver", "Referer": "http://testserver/ex/"}
    assert client.head("/ex/", headers=asking | headers).status_code == status


@pytest.mark.parametrize(
    ("headers", "reloads"), [({}, True), (NEW_PAGE, False), ({"User-Agent": "curl/8"}, False)]
)
def test_only_an_old_page_is_reloaded_by_the_reply_to_its_moves(db, client, headers, reloads):
    fields = Screen(client, "/classic/").fields | {"moves": "left,right,up,down"}
    htmx = BROWSER | {"HX-Request": "true", "HX-Current-URL": "http://testserver/classic/"}
    reply = client.post("/play/", fields, headers=htmx | headers)
    assert (RELOAD in reply.text) == reloads
    assert "HX-Redirect" not in reply
    assert int(reply["Content-Length"]) == len(reply.content)
