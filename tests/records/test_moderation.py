import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import Player
from games.records.models import RemovedScore
from games.records.rankings import is_ranked, keeper
from games.solo import progress
from tests.records.careers import attempted, duel, listed, scored
from tests.solo.playing import finished_run

pytestmark = pytest.mark.django_db

RANKED, REMOVED = "/admin/records/entry/", "/admin/records/removedscore/"


def log_in_staff(client, *rights):
    staff = Player.objects.create_user("Mod", is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename__in=rights))
    client.force_login(staff)


def act(client, path, action, rows):
    chosen = [row.pk for row in rows]
    return client.post(path, {"action": action, "_selected_action": chosen}, follow=True)


def test_a_score_comes_off_and_the_next_best_takes_its_place_until_it_is_put_back(
    client, player, rival
):
    scored(player, 500)
    run = scored(player, 900)
    scored(rival, 700)
    log_in_staff(client, "change_entry")
    assert "Took 1 score off" in act(client, RANKED, "take_off", run.ranking_entries.all()).text
    assert listed() == [(1, "Bo", 700), (2, "Ada", 500)]
    assert not is_ranked(run)
    assert progress.best_score(player, "classic") == 900
    scored(player, 600)
    assert listed() == [(1, "Bo", 700), (2, "Ada", 600)]
    assert "Put 1 score back" in act(client, REMOVED, "put_back", [run]).text
    assert listed() == [(1, "Ada", 900), (2, "Bo", 700)]


@pytest.mark.parametrize("rights", [(), ("view_entry",)])
def test_other_staff_can_do_neither(client, player, rival, rights):
    run, removed = scored(player, 900), scored(rival, 700)
    keeper.take_off(removed)
    log_in_staff(client, *rights)
    act(client, RANKED, "take_off", run.ranking_entries.all())
    act(client, REMOVED, "put_back", [removed])
    assert [score.run for score in RemovedScore.objects.all()] == [removed]


def test_the_lists_hold_scores_only_and_find_a_player_by_name(client, player, rival):
    scored(player, 900)
    keeper.take_off(scored(rival, 800))
    scored(rival, 700)
    duel(player, rival)
    attempted(player, 70)
    log_in_staff(client, "change_entry")

    def found(path):
        return client.get(path).context["cl"].result_count

    assert (found(RANKED), found(f"{RANKED}?q=+ADA"), found(f"{REMOVED}?q=bo")) == (4, 2, 1)
    assert (found(f"{RANKED}?ranking=classic/"), found(f"{RANKED}?ranking=%00")) == (2, 0)
    entry = player.ranking_entries.get(ranking="classic/")
    assert client.get(f"{RANKED}{entry.pk}/change/").status_code == 200


def test_staff_can_watch_a_removed_score(client, player):
    run = finished_run(player)
    keeper.take_off(run)
    replay = reverse("records:run_replay", args=[run.pk])
    assert client.get(replay).status_code == 403
    log_in_staff(client, "change_entry")
    assert client.get(replay).status_code == 200


def test_an_admin_can_delete_a_ranked_player(client, player):
    scored(player, 900)
    log_in_staff(client, "view_player", "delete_player")
    client.post(f"/admin/accounts/player/{player.pk}/delete/", {"post": "yes"})
    assert listed() == []
