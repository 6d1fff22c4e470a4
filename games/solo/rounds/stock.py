"""Gives a site its stock rounds and weekdays after `migrate`, and never touches an admin's edits.

To change a stock round or weekday, add its `fingerprint` to `superseded` in stock_rounds.json,
under the current edition, and raise `edition`. The next `migrate` replaces whatever still matches.
"""

import json
from hashlib import sha256
from importlib.resources import files
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Max
from django.utils import timezone

from games.rules import daily
from games.rules.terms import Terms
from games.solo import stock_words
from games.solo.models import Installation, Round, Run, Weekday

_STOCK = json.loads(files(__package__).joinpath("stock_rounds.json").read_bytes())


def stock_rounds() -> list[Round]:
    return [
        Round(
            number=entry["number"],
            name=stock_words.NAMES[entry["number"]],
            idea=stock_words.IDEAS[entry["number"]],
            seed=entry["seed"],
            solution=entry["solution"],
            **Round.fields_for(Terms.load(entry["terms"])),
        )
        for entry in _STOCK["rounds"]
    ]


def fingerprint(saved: Round | Weekday) -> str:
    """A hash of all that an admin can edit, by which unedited stock is recognised."""
    texts = [saved.name, saved.idea, saved.seed] if isinstance(saved, Round) else []
    edited = json.dumps([saved.number, saved.terms.dump(), *texts], sort_keys=True)
    return sha256(edited.encode()).hexdigest()[:16]


def load(plan: object = None, **kwargs: Any) -> None:
    """Receives `post_migrate`. `flush` sends that too, but with no plan."""
    if plan is not None and not _is_migrated():
        return
    edition = _STOCK["edition"]
    with transaction.atomic():
        sites = Installation.objects.select_for_update()
        site, _ = sites.get_or_create(pk=1, defaults={"stock_edition": edition})
        if site.stock_edition < edition:
            _upgrade(site)
            site.stock_edition = edition
        new = [round_ for round_ in stock_rounds() if round_.number not in site.stocked_rounds]
        Round.objects.bulk_create(new, ignore_conflicts=True)
        site.stocked_rounds += [round_.number for round_ in new]
        site.save()
        week = [
            Weekday(number=n, **Weekday.fields_for(terms)) for n, terms in enumerate(daily.WEEK)
        ]
        Weekday.objects.bulk_create(week, ignore_conflicts=True)


def _upgrade(site: Installation) -> None:
    """Replace each round and weekday of an earlier edition that nobody has edited."""
    # If something matches an edition that the site had already left, an admin has put it back.
    editions = range(site.stock_edition, _STOCK["edition"])
    superseded = {each for edition in editions for each in _STOCK["superseded"][str(edition)]}
    replacements = {round_.number: round_ for round_ in stock_rounds()}
    for round_ in Round.objects.all():
        if fingerprint(round_) in superseded:
            replacements[round_.number].pk = round_.pk
            replacements[round_.number].save()

    # No date that has been played may change, even if the clock is behind during the upgrade.
    today = daily.day_of(timezone.now())
    last_day = max(today, Run.objects.aggregate(day=Max("day", default=today))["day"])
    if site.stock_edition == 1:
        site.last_dealt_day = last_day
    for weekday in Weekday.objects.all():
        if fingerprint(weekday) in superseded:
            weekday.keep_terms_until(last_day)
            fields = Weekday.fields_for(daily.WEEK[weekday.number])
            Weekday.objects.filter(pk=weekday.pk).update(**fields)


def _is_migrated() -> bool:
    """A `migrate` can stop at an early migration, whose tables don't fit the models."""
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes("solo"))
