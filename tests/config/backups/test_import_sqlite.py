import sqlite3
from contextlib import closing

import pytest
from django.contrib.auth.models import Group, Permission

from accounts.models import Player
from games.matches.models import Match
from games.solo.models import Round, Weekday
from tests.solo.playing import Screen
from tests.support.audit import assert_games_replay, every_row
from tests.support.samples import restore
from tests.support.visitors import Visitor


@pytest.mark.sweep
def test_a_site_moves_to_postgresql_with_nothing_lost(site, look_at, postgresql, tmp_path):
    old, new = site().start(), site(DATABASE_URL=postgresql.new_database())
    file = tmp_path / "tiledeck.sqlite3"
    guest, ada = Visitor(old), Visitor(look_at(old), "Åda\\N")
    daily = Screen(guest, "/daily/")
    daily.move()
    match_id = ada.press("/ex/practise/", level="easy")
    with ada.sit_down(match_id) as table:
        table.until(lambda table: table.turn == "you", seconds=60)
        cells = table.table.cells
    Round.objects.filter(number=2).update(name="Tab\tand\nline", limit=99)
    Round.objects.filter(number=40).delete()
    Weekday.objects.get(number=0).save()
    Group.objects.create(name="Editors").permissions.set(Permission.objects.all()[:3])
    gone = Player.objects.create_user("Gone")
    last_id = gone.pk
    gone.delete()

    assert "stop the site's servers" in new.run("import_sqlite", file, status=1)
    old.stop()
    before = every_row()
    assert any(row["date_joined"].microsecond % 1000 for row in before["accounts.Player"].values())
    assert "Copied" in new.run("import_sqlite", file)
    look_at(new)
    assert every_row() == before
    assert "already has players" in new.run("import_sqlite", file, status=1)

    guest.server = ada.server = new.start()
    assert every_row()["solo.Round"] == before["solo.Round"]
    assert Player.objects.create_user("Next").pk == last_id + 1
    assert Screen(guest, "/daily/")["cells"] == daily["cells"]
    assert daily.move().status_code == 200
    with ada.sit_down(match_id) as table:
        assert table.started().cells == cells
        table.act("end")
    assert Match.objects.get().ended_at is None
    assert_games_replay()


@pytest.mark.sweep
def test_a_backup_from_an_earlier_version_is_imported_and_left_untouched(
    site, look_at, postgresql, tmp_path
):
    file = tmp_path / "backups" / "old one.sqlite3"
    file.parent.mkdir()
    restore("1.0.0", file)
    with closing(sqlite3.connect(file)) as backup:
        names = sorted(name for [name] in backup.execute("SELECT username FROM accounts_player"))
    before = file.read_bytes(), file.stat().st_mtime_ns

    look_at(site(DATABASE_URL=postgresql.new_database())).run("import_sqlite", file)
    assert (file.read_bytes(), file.stat().st_mtime_ns) == before
    assert list(file.parent.iterdir()) == [file]
    assert sorted(Player.objects.values_list("username", flat=True)) == names
    assert_games_replay()


@pytest.mark.sweep
def test_an_import_that_cannot_work_says_why(site, postgresql, tmp_path):
    new, file = site(DATABASE_URL=postgresql.new_database()), tmp_path / "old.sqlite3"
    assert "set DATABASE_URL" in site().run("import_sqlite", file, status=1)
    assert "there is no database" in new.run("import_sqlite", file, status=1)
    file.touch()
    assert "holds no Tiledeck site" in new.run("import_sqlite", file, status=1)
