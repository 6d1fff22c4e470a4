"""A club's event is pushed to its members."""

import pytest

from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.clubs.leagues.leagues import set_league


@pytest.mark.parametrize("kind", ["round", "open_race", "league"])
def test_a_member_is_told_once_and_warned_and_the_host_is_not(
    kind, player, rival, push_after, subscribe
):
    host = start_club(player)
    member = join(host.club, "Ann", rival)
    hosts_phone, phone = subscribe(player), subscribe(rival)
    if kind == "league":
        event = set_league(host, host, member, name="Homework").event
    else:
        event = set_event(host, kind, name="Homework")
    push_after()
    push_after(hours=1)
    (told,) = phone.notifications
    assert (told["title"], told["url"]) == ("Homework", event.get_absolute_url())
    assert "Class 7b" in told["body"]
    push_after(seconds=(event.closes_at - event.opens_at).total_seconds() - 2 * 3600)
    assert len(phone.notifications) == 2
    assert not hosts_phone.notifications
