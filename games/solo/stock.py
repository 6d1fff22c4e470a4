"""Gives a site its rounds and weekdays after `migrate`, and never touches what is there."""

import json
from importlib.resources import files
from typing import Any

from django.db import connections, transaction
from django.db.migrations.executor import MigrationExecutor

from games.rules import daily
from games.rules.terms import Terms
from games.solo.models import Installation, Round, Weekday


def stock_rounds() -> list[Round]:
    stock = json.loads(files("games.solo").joinpath("stock_rounds.json").read_bytes())
    return [
        Round(**Round.fields_for(Terms.load(entry.pop("terms"))), **entry)
        for entry in stock["rounds"]
    ]


def load(using: str = "default", **kwargs: Any) -> None:
    if not _is_migrated(using):
        return
    with transaction.atomic(using):
        site, _ = Installation.objects.using(using).get_or_create(pk=1)
        new = [round_ for round_ in stock_rounds() if round_.number not in site.stocked_rounds]
        Round.objects.using(using).bulk_create(new, ignore_conflicts=True)
        site.stocked_rounds += [round_.number for round_ in new]
        site.save()
        week = [
            Weekday(number=n, **Weekday.fields_for(terms)) for n, terms in enumerate(daily.WEEK)
        ]
        Weekday.objects.using(using).bulk_create(week, ignore_conflicts=True)


def _is_migrated(using: str) -> bool:
    """The signal also follows a partial `migrate`, when the tables may not fit the models."""
    executor = MigrationExecutor(connections[using])
    return not executor.migration_plan(executor.loader.graph.leaf_nodes("solo"))
