"""A browser that holds the cookies of release 1.0.0, on the site that the release stored."""

import sqlite3
from contextlib import closing

import pytest
from django.urls import reverse

from games.solo.models import Run
from tests.matches.live.client import Client
from tests.solo.playing import Screen
from tests.support.samples import SAMPLE_KEY, restore
from tests.support.visitors import Visitor, session_cookie_in

# Release 1.0.0 wrote this session for the sample's guest, under SAMPLE_KEY.
SESSION_KEY = "xw21e6ig3sj1rmmuxl08y43rpo2zv6u2"
SESSION_DATA = (
    ".eJxVjjsOwjAQBe_imljr9SeBkp4zROv1mgSQI-UjCsTdwVIKaN-MRu-letrWod8WmfsxqZOy6vC7ReK7lArSjcp10jyV"
    "dR6jrore6aIvU5LHeXf_AgMtQ80GiURgMjJ0AbvOCSXj4ejZUY7M0VrvvQGXcmqBpbXEJmTLFoxD-UZnKfKUegUBQ2Ow"
    "Qa_eH0DzPdQ:1xgzYR:1FzXII5i_cRDaao7AjyDnkEkWBuf-SEYvzzZAbuSs0g"
)
GUEST = 3


@pytest.mark.sweep
def test_a_guest_keeps_their_games_and_their_seat(site, look_at, tmp_path):
    restore("1.0.0", tmp_path / "tiledeck.sqlite3")
    with closing(sqlite3.connect(tmp_path / "tiledeck.sqlite3")) as database, database:
        row = (SESSION_KEY, SESSION_DATA, "2999-01-01 00:00:00")
        database.execute("INSERT INTO django_session VALUES (?, ?, ?)", row)
    server = look_at(site(TILEDECK_SECRET_KEY=SAMPLE_KEY).start())
    old_cookies = {"sessionid": SESSION_KEY, "tiledeck_csrf": "o" * 32}

    def post_from_an_old_page(path, body):
        old = Visitor(server)
        old.cookies = dict(old_cookies)
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        return old.request("POST", path, body, headers | {"X-CSRFToken": "o" * 32})

    match_id = post_from_an_old_page("/ex/practise/", "level=easy")["HX-Redirect"].split("/")[2]
    with Client(server.url, match_id, SESSION_KEY, cookie="sessionid") as table:
        table.until(lambda table: table.turn == "you", seconds=60)

    browser = Visitor(server)
    browser.cookies |= old_cookies
    assert f"Guest {GUEST}" in browser.get("/accounts/settings/").text
    del browser.cookies["sessionid"]  # As another Django site on the same host would.
    assert browser.cookies[session_cookie_in(browser.cookies)] == SESSION_KEY
    replay = reverse("records:run_replay", args=[Run.objects.get(player=GUEST).pk])
    assert browser.get(replay).status_code == 200
    assert Screen(browser, "/classic/").move().status_code == 200
    assert Run.objects.filter(player=GUEST).count() == 2
    server.assert_no_traceback()
