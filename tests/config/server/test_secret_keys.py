"""A site starts only with the key that it last ran with, and a change of key logs nobody out."""

import sqlite3
from contextlib import closing

import pytest

from accounts.models import Player
from tests.solo.playing import Screen
from tests.support.samples import SAMPLE_KEY, restore
from tests.support.visitors import Visitor

OLD, NEW = "the key until today", "the key from today on"


def is_logged_in(visitor, server):
    visitor.server = server
    return visitor.get("/profile/export/").status_code == 200


@pytest.mark.sweep
def test_a_change_of_key_logs_nobody_out_however_long_they_stay_away(site, look_at):
    with site(TILEDECK_SECRET_KEY=OLD) as server:
        early, late, ada, bo = (Visitor(look_at(server)) for _ in range(4))
        for guest in early, late:
            Screen(guest, "/classic/").move()
        for name, browser in ("Ada", ada), ("Bo", bo):
            Player.objects.create_user(name, password="a pass phrase")
            Player.objects.filter(username=name).update(session_epoch=2)
            browser.post("/accounts/login/", {"username": name, "password": "a pass phrase"})
        Player.objects.filter(username="Bo").update(password="changed elsewhere")
    assert "TILEDECK_OLD_SECRET_KEY" in site(TILEDECK_SECRET_KEY=NEW).refusal()

    with site(TILEDECK_SECRET_KEY=NEW, TILEDECK_OLD_SECRET_KEY=OLD) as server:
        assert is_logged_in(early, server)
    assert "another secret key" in site(TILEDECK_SECRET_KEY=OLD).refusal()
    with site(TILEDECK_SECRET_KEY=NEW) as server:
        logged_in = [is_logged_in(browser, server) for browser in (early, late, ada, bo)]
    assert logged_in == [True, True, True, False]


@pytest.mark.sweep
def test_a_site_whose_key_is_lost_goes_on_when_told_to_and_takes_the_key_back(site):
    with site(TILEDECK_SECRET_KEY=OLD) as server:
        guest = Visitor(server)
        Screen(guest, "/classic/").move()
    assert "Nothing is changed" in server.run("accept_new_key")

    server = site(TILEDECK_SECRET_KEY=NEW)
    assert "Everyone is logged out" in server.run("accept_new_key")
    with server:
        assert not is_logged_in(guest, server)
    with site(TILEDECK_SECRET_KEY=NEW, TILEDECK_OLD_SECRET_KEY=OLD) as server:
        assert is_logged_in(guest, server)


@pytest.mark.sweep
def test_a_released_site_is_not_upgraded_with_a_key_that_its_sessions_do_not_fit(site, tmp_path):
    def migrations():
        with closing(sqlite3.connect(tmp_path / "tiledeck.sqlite3")) as database:
            return database.execute("SELECT * FROM django_migrations").fetchall()

    restore("1.1.0", tmp_path / "tiledeck.sqlite3")
    before = migrations()
    assert "another secret key" in site(TILEDECK_SECRET_KEY=NEW).refusal()
    assert migrations() == before
    site(TILEDECK_SECRET_KEY=NEW, TILEDECK_OLD_SECRET_KEY=SAMPLE_KEY).start()


@pytest.mark.sweep
def test_a_site_that_moves_to_postgresql_still_needs_its_key(site, postgresql, tmp_path):
    site(TILEDECK_SECRET_KEY=OLD).start().stop()
    new = site(DATABASE_URL=postgresql.new_database(), TILEDECK_SECRET_KEY=NEW)
    assert "holds no secret key" in new.run("import_sqlite", tmp_path / "tiledeck.sqlite3")
    assert "another secret key" in new.refusal()
