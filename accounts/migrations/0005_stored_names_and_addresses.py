"""Brings stored names and email addresses under today's rules. Every name still logs in."""

from itertools import count
from typing import Any

from django.db import migrations

from accounts.models import PlayerManager, shared_key
from accounts.names import is_address, name_key, short_name_for


def renew_name_keys(apps: Any, schema_editor: Any) -> None:
    """An account whose key is unchanged keeps it. One that now has the same key shares it."""
    players = apps.get_model("accounts", "Player").objects.using(schema_editor.connection.alias)
    stored = players.filter(is_guest=False).order_by("pk").values_list("pk", "username", "name_key")
    for pk, name, old_key in list(stored):
        key = name_key(name)
        if key == old_key:
            continue
        if players.filter(name_key=key).exists():
            players.filter(pk=pk).update(name_key=shared_key(key, pk), other_name_key=key)
        else:
            players.filter(pk=pk).update(name_key=key)


def shorten_names_that_are_addresses(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "Player").objects.using(schema_editor.connection.alias)
    stored = players.filter(username__contains="@").order_by("pk").values_list("pk", "username")
    for pk, address in list(stored):
        if is_address(address):
            short = short_name_for(address)
            names = (f"{short} {number}" if number > 1 else short for number in count(1))
            name = next(name for name in names if not players.filter(name_key=name_key(name)))
            players.filter(pk=pk).update(
                username=name, name_key=name_key(name), other_name_key=name_key(address)
            )


def normalize_email_addresses(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "Player").objects.using(schema_editor.connection.alias)
    for pk, stored in list(players.exclude(email="").values_list("pk", "email")):
        if (email := PlayerManager.normalize_email(stored)) != stored:
            players.filter(pk=pk).update(email=email)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_other_names_and_language_times"),
    ]

    operations = [
        migrations.RunPython(renew_name_keys, migrations.RunPython.noop),
        migrations.RunPython(shorten_names_that_are_addresses, migrations.RunPython.noop),
        migrations.RunPython(normalize_email_addresses, migrations.RunPython.noop),
    ]
