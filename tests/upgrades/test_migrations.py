from hashlib import sha256

from django.core.management import call_command

from tests.support.servers import ROOT


def test_every_change_to_a_model_has_its_migration(db):
    call_command("makemigrations", check=True, dry_run=True)


def test_no_released_migration_is_edited():
    lines = (ROOT / "tests/data/released-migrations.sha256").read_text().splitlines()
    released = {path: digest for digest, path in map(str.split, lines)}
    now = {path: sha256((ROOT / path).read_bytes()).hexdigest() for path in released}
    assert now == released != {}
