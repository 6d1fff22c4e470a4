"""A new release replaces the cached one whole, or not at all."""

import pytest
from playwright.sync_api import expect

from games.solo.models import Run
from tests.solo.browser.pages import shown_cells
from tests.solo.offline.browser.flight import play_in_circles, wait_until_cached
from tests.support.servers import wait_until

pytestmark = pytest.mark.sweep

NEW_HELP = '{% extends "base.html" %}{% block content %}<h1>New help</h1>{% endblock %}'
_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const next = registration.installing;
    while (next && !["activated", "redundant"].includes(next.state)) {
        await new Promise(resolve => next.onstatechange = resolve);
    }
}"""


@pytest.fixture
def server(site, look_at):
    return look_at(site().start())


@pytest.fixture
def release(server, tmp_path):
    """Starts the stopped server again, with another help page."""

    def start(help_page):
        (tmp_path / "templates/solo").mkdir(parents=True, exist_ok=True)
        (tmp_path / "templates/solo/help.html").write_text(help_page)
        server.environment["OTHER_TEMPLATES"] = str(tmp_path / "templates")
        server.start()

    return start


def cached_help(page, server):
    server.stop()
    page.goto("/how-to-play/")
    return page.get_by_role("heading", level=1).inner_text()


def test_a_broken_release_leaves_the_old_one_and_its_fix_gets_out(install, server, release):
    page = install("/")
    server.stop()
    release("{% broken %}")
    page.goto("/")
    page.evaluate(_UPDATE)
    assert cached_help(page, server) == "How to play"
    page.goto("/classic/")
    expect(page.locator("#board .tile")).to_have_count(2)

    page.goto("about:blank")
    release(NEW_HELP)
    page.goto("/")
    page.evaluate(_UPDATE)
    wait_until_cached(page)
    assert cached_help(page, server) == "New help"
    names = page.evaluate("caches.keys()")
    assert len([name for name in names if name.startswith("tiledeck-pages-")]) == 1


def test_a_game_goes_on_through_a_release_which_takes_its_upload(install, server, release):
    page = install("/")
    server.stop()
    page.goto("/3x3/")
    play_in_circles(page, 6)
    old = page.locator("html").get_attribute("data-release")
    release(NEW_HELP)
    page.evaluate(_UPDATE)
    wait_until(lambda: page.wait_for_timeout(50) or Run.objects.exists())
    play_in_circles(page, 4)
    wait_until(lambda: page.wait_for_timeout(50) or Run.objects.get().cells == shown_cells(page))
    assert page.locator("html").get_attribute("data-release") == old

    play_in_circles(page)
    expect(page.locator("html")).not_to_have_attribute("data-release", old)
    wait_until(lambda: page.wait_for_timeout(50) or Run.objects.get().ending)
