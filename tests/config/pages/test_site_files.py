import re
import struct
from pathlib import Path
from urllib.robotparser import RobotFileParser

import pytest
from django.contrib.staticfiles import finders

pytestmark = pytest.mark.django_db


def read(url):
    return Path(finders.find(url.removeprefix("/static/"))).read_bytes()


def test_the_manifest_names_icons_of_the_sizes_that_it_claims(client):
    assert '<link rel="manifest" href="/manifest.webmanifest">' in client.get("/").text
    response = client.get("/manifest.webmanifest")
    assert "max-age" in response["Cache-Control"]
    icons = response.json()["icons"]
    kinds = {(icon["sizes"], icon["purpose"]) for icon in icons}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    for icon in icons:
        assert "{}x{}".format(*struct.unpack(">II", read(icon["src"])[16:24])) == icon["sizes"]


def test_the_installed_site_keeps_its_identity_and_every_page(client):
    app = client.get("/manifest.webmanifest").json()
    assert (app["id"], app["start_url"], app["scope"]) == ("/", "/", "/")


@pytest.mark.parametrize(
    ("theme", "colours"),
    [("auto", ["#f3f4fb", "#0e1028"]), ("light", ["#f3f4fb"] * 2), ("dark", ["#0e1028"] * 2)],
)
def test_the_title_bar_follows_the_chosen_theme(client, theme, colours):
    client.cookies["tiledeck_theme"] = theme
    assert re.findall(r'name="theme-color" content="(.*?)"', client.get("/").text) == colours


def test_a_board_links_the_manifest_from_the_second_visit_on(client):
    assert ['rel="manifest"' in client.get("/classic/").text for _ in range(2)] == [False, True]


def test_the_shortcuts_open(client):
    shortcuts = client.get("/manifest.webmanifest").json()["shortcuts"]
    assert [client.get(shortcut["url"]).status_code for shortcut in shortcuts] == [200] * 4


def test_the_favicon_is_an_icon_file(client):
    assert read(client.get("/favicon.ico").url).startswith(b"\0\0\1\0")


def test_crawlers_are_kept_from_private_and_endless_pages(client):
    rules = RobotFileParser()
    rules.parse(client.get("/robots.txt").text.splitlines())
    for path in ("/", "/daily/", "/rankings/", "/replays/" + "0" * 32 + "/"):
        assert rules.can_fetch("any", path)
    for path in ("/profile/export/", "/admin/", "/daily/2020-01-06/"):
        assert not rules.can_fetch("any", path)
