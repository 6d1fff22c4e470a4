"""Who may watch a replay, and the links that let others in."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine

from accounts.models import Player
from accounts.signals import guest_merging
from games.records.models import RemovedScore, ReplayLink
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from tests.matches.lobbies import client_of
from tests.records.replayed import HTMX, careless_run, cells_in, finished_match, long_run, url
from tests.solo.playing import finished_run

DAY = date(2031, 3, 3)
NOON = datetime(2031, 3, 3, 12, tzinfo=UTC)
LAST_MOMENT = datetime(2031, 3, 4, 2, tzinfo=UTC)


def share(player, name, game):
    dialog = client_of(player).post(url(name, game.pk), headers=HTMX)
    return re.search(r'value="http://testserver(/[^"]+)"', dialog.text)[1]


def statuses(client, path):
    """Of the page and of its frames."""
    return {client.get(path, query).status_code for query in ({}, {"window": 0})}


def round_run(player):
    return finished_run(player, Slot(Mode.ROUND, 1), Round.objects.get(number=1).solution)


def test_others_need_the_link(client, player, rival):
    run = round_run(player)
    link = share(player, "share_run", run)
    for other in (client, client_of(rival)):
        assert statuses(other, url("run_replay", run.pk)) == {403}
        assert other.post(url("share_run", run.pk)).status_code == 403
        assert other.post(url("share_run", run.pk), {"withdraw": 1}).status_code == 403
        assert statuses(other, link) == {200}
    assert 'og:title" content="Ada cleared Round 1"' in client.get(link).text
    assert client.get(url("shared_replay", "0" * 32)).status_code == 404


def test_a_ranked_score_opens_by_its_id(client, player):
    lesser, best = long_run(player, 10), long_run(player, 50)
    assert statuses(client, url("run_replay", best.pk)) == {200}
    assert 'data-open="review"' not in client.get(url("run_replay", best.pk)).text
    assert client.post(url("share_run", best.pk)).status_code == 403
    assert statuses(client, url("run_replay", lesser.pk)) == {403}
    guests = long_run(Player.objects.create_guest(), 60)
    assert statuses(client, url("run_replay", guests.pk)) == {403}


def test_a_score_taken_off_the_rankings_opens_to_moderators_only(player, rival):
    lesser, _ = long_run(player, 10), long_run(player, 50)
    path, admin = url("run_replay", lesser.pk), client_of(Player.objects.create_superuser("Root"))
    assert statuses(admin, path) == {403}
    RemovedScore.objects.create(run=lesser)
    assert statuses(admin, path) == {200}
    assert statuses(client_of(rival), path) == {403}


def test_only_a_post_makes_a_link_and_only_one(player):
    run, owner = careless_run(player), client_of(player)
    owner.get(url("run_replay", run.pk), {"shared": ""})
    assert owner.get(url("share_run", run.pk)).status_code == 405
    assert not ReplayLink.objects.exists()
    assert share(player, "share_run", run) == share(player, "share_run", run)


def test_sharing_works_without_scripts(player):
    run = careless_run(player)
    page = client_of(player).post(url("share_run", run.pk), follow=True)
    assert re.search("<dialog[^>]* open>", page.text)
    assert ReplayLink.objects.get().get_absolute_url() in page.text


def test_a_link_outlives_the_secret_key(client, player, settings):
    run = careless_run(player)
    link = share(player, "share_run", run)
    settings.SECRET_KEY = "another key altogether"
    page = client.get(link, {"move": 9999})
    assert cells_in(page) == tuple(run.cells)
    assert f'og:title" content="Ada scored {run.score:,} in Classic"' in page.text


def test_a_withdrawn_link_stays_dead(client, player):
    run = careless_run(player)
    link = share(player, "share_run", run)
    client_of(player).post(url("share_run", run.pk), {"withdraw": 1})
    assert share(player, "share_run", run) != link
    assert statuses(client, link) == {404}


def test_a_link_follows_a_guest_to_their_account(client, player):
    guest = Player.objects.create_guest()
    link = share(guest, "share_run", careless_run(guest))
    guest_merging.send(Player, guest=guest, player=player)
    guest.delete()
    assert "Ada scored" in client.get(link).text


def test_a_link_ends_with_a_suspension_or_the_account(client, player):
    link = share(player, "share_run", careless_run(player))
    player.is_active = False
    player.save()
    assert statuses(client, link) == {404}
    player.delete()
    assert not ReplayLink.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("mode", [Mode.DAILY, Mode.PRACTICE])
def test_a_days_board_is_withheld_while_it_can_count(client, player, rival, mode):
    with time_machine.travel(NOON, tick=False) as clock:
        finished_run(rival, Slot(Mode.DAILY, day=DAY))
        run = finished_run(player, Slot(Mode.DAILY, day=DAY))
        if mode == Mode.PRACTICE:
            run = finished_run(player, Slot(mode, day=DAY))
        link = share(player, "share_run", run)
        assert statuses(client_of(player), link) == {200}
        for moment in (NOON, LAST_MOMENT):
            clock.move_to(moment)
            assert statuses(client, link) == statuses(client_of(rival), link) == {403}
            assert statuses(client_of(rival), url("run_replay", run.pk)) == {403}
        page = client.get(link).text
        assert "4 March at 02:00 UTC" in page
        assert "data-cells" not in page
        assert re.findall(r'og:(?:title|description)" content="(.*)"', page) == [
            f"Ada played {run}",
            "The replay opens once this board can no longer count.",
        ]
        clock.move_to(LAST_MOMENT + timedelta(seconds=1))
        assert statuses(client, link) == {200}


def test_a_private_match_opens_to_its_players_and_by_link(client, player, rival):
    match = finished_match(player, rival, actions=20, private=True)
    path, outsider = url("match_replay", match.pk), client_of(Player.objects.create_guest())
    assert statuses(client_of(player), path) == statuses(client_of(rival), path) == {200}
    assert statuses(client, path) == statuses(outsider, path) == {403}
    assert outsider.post(url("share_match", match.pk)).status_code == 403
    link = share(rival, "share_match", match)
    assert statuses(client, link) == {200}
    assert match.pk not in client.get(link).text


def test_a_public_match_is_shared_by_its_own_address(client, player, rival):
    path = url("match_replay", finished_match(player, rival, actions=20).pk)
    assert f'data-share="http://testserver{path}"' in client.get(path).text
