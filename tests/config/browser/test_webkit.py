"""A short run in WebKit, the engine of every browser on an iPhone."""

import os
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from games.matches.models import Match
from games.rules.runs import from_letters
from games.solo.models import Round, Run
from tests.support.ports import free_port
from tests.support.servers import missing, wait_until
from tests.support.services import program

pytestmark = pytest.mark.sweep

_WITHOUT_GPU = {"LIBGL_ALWAYS_SOFTWARE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
    options.binary_location = str(browser or missing("WebKitGTK's MiniBrowser"))
    options.add_argument("--automation")
    port = free_port()
    program("xauth")
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    environment = os.environ | _WITHOUT_GPU | {"TMPDIR": str(tmp_path_factory.mktemp("webkit"))}
    with subprocess.Popen(command, env=environment, start_new_session=True) as group:
        try:
            wait_until(lambda: is_listening(port))
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
            with webdriver.Remote(connection, options=options) as remote:
                yield remote
        finally:
            os.killpg(group.pid, signal.SIGTERM)


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(self.url + path)

    def has(self, selector):
        return self.driver.execute_script("return !!document.querySelector(arguments[0])", selector)

    def wait_for(self, selector):
        wait_until(lambda: self.has(selector))
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, text):
        path = f"//*[self::button or self::a][contains(., '{text}')]"
        found = self.driver.find_elements(By.XPATH, path)
        next(element for element in found if element.is_displayed()).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def slide(self, *directions):
        self.press(*(getattr(Keys, f"ARROW_{direction.upper()}") for direction in directions))


@pytest.fixture
def page(driver, server):
    yield Page(driver, server.url)
    # The tests share a browser. A page with no scripts can't store anything again.
    driver.get(f"{server.url}/robots.txt")
    driver.execute_script("localStorage.clear()")
    driver.delete_all_cookies()
    driver.get("about:blank")


def test_keys_clear_a_round_and_back_shows_the_map_as_it_is_now(page):
    second_round = '.round-map a[href="/rounds/2/"]'
    page.open("/rounds/")
    assert not page.has(second_round)
    page.click("Play round 1")
    page.wait_for("#board")
    wait_until(lambda: page.driver.execute_script("return document.readyState") == "complete")
    page.slide(*from_letters(Round.objects.get(number=1).solution))
    page.wait_for('#board[data-state="cleared"]')
    page.driver.back()
    page.wait_for(second_round)


def test_a_dialog_asks_before_a_new_game(page):
    page.open("/classic/")
    assert page.wait_for("body").value_of_css_property("background-color") == "rgb(243, 244, 251)"
    page.slide("left", "right")
    page.wait_for('#board:not([data-version="0"])')
    page.press("n")
    page.wait_for("dialog[open]")
    page.click("Keep playing")
    page.wait_for("#restart-dialog:not([open])")
    page.press("n")
    page.wait_for("dialog[open] .primary").click()
    page.wait_for('#board[data-version="0"]')


def test_a_turn_is_played_against_a_bot(page):
    page.open("/ex/")
    page.click("Easy bot")
    page.wait_for('#table.online #board[data-turn="you"]')
    match = Match.objects.get()
    page.press("f")
    page.press("e")

    def has_the_bot_replied():
        if page.has("dialog[open]"):
            page.wait_for("dialog[open] .primary").click()
        match.refresh_from_db()
        return all(match.turns_finished) and page.has(f'#board[data-version="{match.version}"]')

    wait_until(has_the_bot_replied)
    page.wait_for('#board[data-turn="you"]')


def test_a_round_is_played_from_the_cache_and_uploaded(page, server):
    page.open("/")
    wait_until(lambda: page.has("#menu #offline-readiness"), seconds=90)
    server.stop()
    try:
        page.open("/rounds/1/")
        page.wait_for(".offline-mark")
        page.slide(*from_letters(Round.objects.get(number=1).solution))
        page.wait_for('#board[data-stars="3"]')
        page.open("/rounds/")
        page.wait_for('.round-map a[href="/rounds/2/"]')
    finally:
        server.start()
    wait_until(Run.objects.filter(stars=3).exists)
