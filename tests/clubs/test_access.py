"""Every address of a club, as everyone who might try it."""

import pytest
from django.db import transaction
from django.test import Client

from accounts.models import Player
from games.clubs.access import WHO_MAY
from games.clubs.models import Member, Status
from games.clubs.urls import urlpatterns
from tests.clubs.addresses import ADDRESSES, furnish, parameters_by_name, path_of
from tests.clubs.clubs import join, start_club
from tests.matches.lobbies import account, client_of

OPEN_TO_ANYONE = {"front", "by_code", "join", "typed_address", "typed_front"}
GUARDED_AS_ITS_EVENT = {"round"}
"""Its address has no club in it. `events/test_rounds.py` tries it as everyone."""


@pytest.fixture
def host(db):
    return start_club(account("Ada"))


@pytest.fixture
def other_host(db):
    return start_club(account("Bo"), "Another club")


def status(client, name, ids):
    """Sends a request, and takes its effects back."""
    with transaction.atomic():
        response = getattr(client, ADDRESSES[name][0])(path_of(name, ids))
        transaction.set_rollback(True)
    return response.status_code


def test_every_address_is_in_the_table_and_is_tried():
    names = {pattern.name for pattern in urlpatterns}
    assert names - OPEN_TO_ANYONE - GUARDED_AS_ITS_EVENT == set(WHO_MAY)
    assert set(parameters_by_name()) == set(WHO_MAY) == set(ADDRESSES)


def test_each_address_lets_in_only_those_whom_it_is_for(host, other_host):
    member, left, removed = (join(host.club, name) for name in ("Cy", "Di", "Ed"))
    ids = furnish(host)
    Member.objects.filter(pk=left.pk).update(status=Status.LEFT)
    Member.objects.filter(pk=removed.pk).update(status=Status.REMOVED)
    clients = {
        "host": client_of(host.player),
        "member": client_of(member.player),
        "left": client_of(left.player),
        "removed": client_of(removed.player),
        "outsider": client_of(Player.objects.create_guest()),
        "staff": client_of(Player.objects.create_superuser("Root")),
        "host of another club": client_of(other_host.player),
        "visitor": Client(),
    }
    for name, (_, allowed) in ADDRESSES.items():
        statuses = {who: status(client, name, ids) for who, client in clients.items()}
        assert {who for who, code in statuses.items() if code != 403} == allowed, name
        assert set(statuses.values()) <= {200, 302, 400, 403, 409}, (name, statuses)


def test_no_address_finds_what_belongs_to_another_club(host, other_host):
    own, foreign, client = furnish(host), furnish(other_host), client_of(host.player)
    for name, parameters in parameters_by_name().items():
        for key in parameters - {"club_id"}:
            if own[key] != foreign[key]:
                assert status(client, name, own | {key: foreign[key]}) == 404, (name, key)


def test_an_open_page_reloads_once_its_viewer_is_shut_out(host):
    client, newest = client_of(host.player), f"/clubs/{host.club_id}/members/newest/"
    assert "HX-Refresh" not in client.get(newest, headers={"HX-Request": "true"})
    Member.objects.update(is_host=False)
    refusal = client.get(newest, headers={"HX-Request": "true"})
    assert (refusal.status_code, refusal["HX-Refresh"]) == (403, "true")
