"""The export, a guest's log-in and a deletion each cover all that is stored about a player.

The models and fields are found by following foreign keys, and tried on real rows. So a new one
fails here until `career` makes a row of it, and all three have dealt with that row.
"""

from contextlib import contextmanager
from datetime import date, datetime, timedelta

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission
from django.core.cache import cache
from django.db import transaction
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.clubs.events import writer as event_writer
from games.clubs.leagues import fixtures
from games.inbox import blocks, notices
from games.matches.lobby import offers
from games.matches.lobby.by_days import challenges
from games.races import writer as race_writer
from games.realtime.models import Connection
from games.records.models import MatchReview, ReplayLink, Review, TileCheck
from games.records.rankings import writer as ranking_writer
from games.rules.time_controls import DAY_MINUTES
from games.solo.models import Checkpoint
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.clubs.leagues.leagues import beat, set_league
from tests.inbox.stand_in import Browser
from tests.races import racing
from tests.races.open_races import challenging
from tests.records.careers import duel, scored
from tests.solo.rounds.by_players.making import drafted, published

pytestmark = pytest.mark.django_db

PASSWORD = "a long pass phrase"
MARK = "Zebedee"
"""It is in each name and address that the player gives, and in nobody else's."""

SHARED = {"matches.Match": "seats__player", "races.Race": "series__host"}
"""Models that hold a player's data but have no key that leads to the player."""

OF_A_CLUB = "clubs.Event"
"""It has a key to its race, but a club's race has no player for a host or a sender."""

_QUEUE = "claim claimed_until tries chunks chunks_done"
NOT_EXPORTED = {
    # Secrets, what follows from the name, and fields of Django's that the site never fills.
    "accounts.Player": "password session_epoch name_key is_active first_name last_name",
    # Bookkeeping of the writers and queues, and copies of what the export has elsewhere.
    "solo.Run": "version last_post",
    "solo.Receipt": "game_id revision version",
    "solo.Checkpoint": "cells score moves_made tally",
    "matches.Match": "version revision deadline state",
    "matches.Seat": "engaged opened rematch_offered awaited ended_at",
    "races.Series": "revision club_url",
    "races.Racer": "had_left",
    "realtime.Connection": "server topic",
    "records.Review": f"{_QUEUE} moves_searched",
    "records.ReviewPart": "start findings",
    "records.MatchReview": _QUEUE,
    "records.TileCheck": _QUEUE,
    "records.Puzzle": "cost",
    "admin.LogEntry": "object_id",
    "inbox.Notice": "url stage due_at failures",
    # The secrets of a browser.
    "inbox.Subscription": "session_key endpoint public_key auth_secret",
    "races.Entry": "deadline",
    # A seed or a solution would give away a round that others are playing.
    "solo.Draft": "seed",
    "solo.PlayerRound": "seed solution draft_token",
    "solo.Proposal": f"{_QUEUE} seed searches_done stored_findings",
    # The seed and the terms would give away a race that is yet to be run. Its runs have both.
    "races.Race": "seed stored_terms deadline",
}
ACCOUNTS_ONLY = {
    "accounts.Player_groups.player",
    "accounts.Player_user_permissions.player",
    "admin.LogEntry.user",
    "races.Racer.merged_into",
    "ratings.Rating.player",
    "ratings.RatingChange.player",
    "records.Entry.player",
}


def career(player):
    """Give a player a row of every kind that they can have."""
    rival = Player.objects.create_user(f"Rival{player.pk}")
    run = scored(player, 900, moves="l")
    Checkpoint.objects.create(run=run, **run.position._asdict())
    run.receipts.create(game_id="0" * 32, revision=1, version=run.version)
    Review.objects.create(run=run).parts.create(start=0, findings={})
    run.puzzles.create(moves_made=0, cost=1)
    ReplayLink.objects.create(run=run)
    TileCheck.objects.create(run=run)
    ranking_writer.take_off(scored(player, 2000))

    drafted(player, f"{MARK} drafts")
    published(player, f"{MARK} makes", idea=f"{MARK} hints")

    match = duel(player, rival)
    MatchReview.objects.create(seat=match.seats.get(player=player))
    Connection.objects.create(id="socket", server="server", player_id=player.pk, topic=match.pk)
    offers.post(player, 10, game="ex", private=True)
    challenges.send(player, rival.pk, DAY_MINUTES, game="ex")
    challenges.send(rival, player.pk, DAY_MINUTES, game="versus")

    blocks.block(player.pk, rival.pk, "Sam")
    blocks.block(rival.pk, player.pk, f"{MARK} races")
    browser = Browser(f"http://127.0.0.1:1/{player.pk}")
    racing.client_of(player).post("/inbox/push/on/", browser.form)
    notices.send([player.pk], match.get_absolute_url())

    racing.hosted("Sam", host=player)
    series = racing.hosted("Sam")
    race_writer.join(series.pk, player, f"{MARK} races")
    names = [f"{MARK} races"]
    if not player.is_guest:
        guest = Player.objects.create_guest()
        names.append(race_writer.join(series.pk, guest, f"{MARK} again").name)
    racing.started(series)
    for name in names:
        racing.play(series, name, "ldru")
    racing.run_out(series)
    homework = challenging.set_by(rival)
    challenging.play(homework, challenging.joined(homework, f"{MARK} at home", player))

    host = start_club(Player.objects.create_guest())
    member = join(host.club, f"{MARK} in a club", player)
    event = set_event(host, "open_race")
    event_writer.enter(event, member)
    challenging.attempt(event.race, player, 40)
    others = host, join(host.club, "Kim"), join(host.club, "Lee")
    league = set_league(host, member, *others, minutes=10)
    beat(league, member, host)
    fixtures.play(league, others[1].pk, member.pk)

    if not player.is_guest:
        log_in(guest, player)
        player.groups.add(Group.objects.create(name="Helpers"))
        player.user_permissions.add(Permission.objects.first())
        LogEntry.objects.log_actions(player.pk, [rival], CHANGE, "Suspended.")
        LogEntry.objects.log_actions(rival.pk, [player], CHANGE, "Suspended.")
        Client().post("/accounts/login/", {"username": player.username, "password": "wrong"})


def log_in(guest, account):
    form = {"username": account.username, "password": PASSWORD}
    assert racing.client_of(guest).post("/accounts/login/", form).status_code == 302


@pytest.fixture
def account(db):
    return Player.objects.create_user(MARK, f"{MARK}@example.org", PASSWORD)


def all_models():
    return [model for model in apps.get_models(include_auto_created=True) if model._meta.managed]


def points_at_player(field):
    """A socket outlives any row, so its player's id is a plain number."""
    return field.related_model is Player or (not field.is_relation and "player" in field.name)


def paths_to_player(model, seen=()):
    """Each look-up that leads from the model to a player, through any number of foreign keys."""
    if model._meta.label == OF_A_CLUB:
        return
    for field in model._meta.concrete_fields:
        if points_at_player(field):
            yield field.name
        elif field.is_relation and field.related_model not in (*seen, model):
            for path in paths_to_player(field.related_model, (*seen, model)):
                yield f"{field.name}__{path}"


def rows_of(player_id):
    """The player's rows, by model. A model that can hold some is listed even if it has none."""
    found = {Player: {player_id}}
    for model in all_models():
        shared = [SHARED[model._meta.label]] if model._meta.label in SHARED else []
        for path in [*paths_to_player(model), *shared]:
            rows = model.objects.filter(**{path: player_id})
            found.setdefault(model, set()).update(rows.values_list("pk", flat=True))
    return found


def pointers_at(player_id):
    """For each field that can point at a player, the rows in which it points at this one."""
    return {
        f"{model._meta.label}.{field.name}": set(
            model.objects.filter(**{field.name: player_id}).values_list("pk", flat=True)
        )
        for model in all_models()
        for field in model._meta.concrete_fields
        if points_at_player(field)
    }


def test_the_career_has_a_row_of_every_kind(account):
    career(account)
    assert [name for name, rows in pointers_at(account.pk).items() if not rows] == []
    assert [model for model, rows in rows_of(account.pk).items() if not rows] == []


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def other_value(field, value):
    if field.choices:
        return next(choice for choice, _ in field.flatchoices if choice != value)
    match value:
        case bool():
            return not value
        case int() | float():
            return value + 100
        case datetime() | date():
            return value - timedelta(days=1)
        case str():
            return value[:-1] + "~"
        case list():
            return [*value, 2]
        case dict():
            return value | {"format": 99}
    return {
        "DateTimeField": timezone.now(),
        "DateField": date(2020, 1, 1),
        "JSONField": {"format": 99},
        "TextField": "~",
    }.get(field.get_internal_type(), 1)


@pytest.mark.sweep
def test_a_change_to_any_stored_field_shows_in_the_export(account, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    career(account)
    client = racing.client_of(account)
    client.raise_request_exception = False

    def export():
        """A value that the export can't make sense of gives an error, so it shows too."""
        cache.clear()
        return client.get("/profile/export/").content

    def shows(rows, change):
        with taken_back():
            change(rows)
            return export() != before

    before, missed = export(), set()
    assert MARK.encode() in before
    for model, ids in rows_of(account.pk).items():
        label = model._meta.label
        fields = [f for f in model._meta.concrete_fields if not (f.primary_key or f.is_relation)]
        rows = model.objects.filter(pk__in=ids)
        if not fields and not shows(rows, lambda rows: rows.delete()):
            missed.add(label)
        for field in fields:
            if field.name in NOT_EXPORTED.get(label, "").split() or points_at_player(field):
                continue
            changes = (
                (rows.filter(pk=pk), {field.name: other_value(field, value)})
                for pk, value in rows.values_list("pk", field.name)
            )
            if not any(shows(row, lambda row, new=new: row.update(**new)) for row, new in changes):
                missed.add(f"{label}.{field.name}")
    assert missed == set()


def test_a_log_in_gives_the_account_every_row_of_the_guests(account):
    guest = Player.objects.create_guest()
    career(guest)
    pointers, rows = pointers_at(guest.pk), rows_of(guest.pk)
    assert {name for name, ids in pointers.items() if not ids} == ACCOUNTS_ONLY
    del rows[Player]

    log_in(guest, account)

    now_pointing, own = pointers_at(account.pk), rows_of(account.pk)
    assert [name for name, ids in pointers.items() if not ids <= now_pointing[name]] == []
    assert [model for model, ids in rows.items() if not ids <= own[model]] == []


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_deletion_leaves_no_name_and_only_what_other_people_share(account, is_guest):
    player = Player.objects.create_guest() if is_guest else account
    career(player)
    rows = rows_of(player.pk)
    if is_guest:
        account.delete()
    racing.client_of(player).post("/accounts/delete/", {"password": PASSWORD})

    left = {model for model, ids in rows.items() if model.objects.filter(pk__in=ids).exists()}
    assert {model._meta.label for model in left} == {
        *("clubs.Member", "clubs.Result", "clubs.Standing", "clubs.ClubRacer"),
        *("clubs.Entrant", "clubs.Fixture"),
        "matches.Match",
        "matches.Seat",
        "races.Series",
        "races.Race",
        "races.Racer",
        "races.Entry",
        "realtime.Connection",  # It goes when the socket closes, which the deletion makes it do.
    }
    stored = {model: str(list(model.objects.values())).lower() for model in all_models()}
    assert [model for model, text in stored.items() if MARK.lower() in text] == []
