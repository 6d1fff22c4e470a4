from urllib.parse import quote

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import Player
from games.records.models import RemovedScore
from games.records.rankings import writer
from games.records.rankings.standings import is_ranked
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
def test_other_staff_can_neither_take_a_score_off_nor_put_it_back(client, player, rival, rights):
    run, removed = scored(player, 900), scored(rival, 700)
    writer.take_off(removed)
    log_in_staff(client, *rights)
    act(client, RANKED, "take_off", run.ranking_entries.all())
    act(client, REMOVED, "put_back", [removed])
    assert [score.run for score in RemovedScore.objects.all()] == [removed]


def test_the_lists_hold_scores_only_and_find_a_player_by_name(client, player, rival):
    scored(player, 900)
    writer.take_off(scored(rival, 800))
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
    writer.take_off(run)
    replay = reverse("records:run_replay", args=[run.pk])
    assert client.get(replay).status_code == 403
    log_in_staff(client, "change_entry")
    assert client.get(replay).status_code == 200


def test_an_admin_can_delete_a_ranked_player(client, player):
    scored(player, 900)
    log_in_staff(client, "view_player", "delete_player")
    client.post(f"/admin/accounts/player/{player.pk}/delete/", {"post": "yes"})
    assert listed() == []


def test_a_player_is_told_that_their_score_was_taken_off(client, player, rival):
    run = finished_run(player)
    pages = ["/rankings/", "/rankings/?period=week", "/profile/"]
    pages.append(reverse("records:run_replay", args=[run.pk]))

    def told():
        return [path for path in pages if "moderator" in client.get(path).text]

    writer.take_off(run)
    client.force_login(rival)
    assert told() == []
    client.force_login(player)
    assert told() == pages
    writer.put_back(run)
    assert told() == []


MORE_BAD_VALUES = ["", "x", "-1", "1.5", "9" * 5000, "\N{SNOWMAN}", "0" * 30]


@pytest.mark.slow
@pytest.mark.parametrize(
    "values",
    [["9" * 30, "\0"], pytest.param(MORE_BAD_VALUES, marks=pytest.mark.sweep)],
    ids=["sample", "more"],
)
@pytest.mark.parametrize(("path", "action"), [(RANKED, "take_off"), (REMOVED, "put_back")])
def test_no_bad_value_breaks_the_lists_or_changes_a_score(client, player, path, action, values):
    scored(player, 900)
    writer.take_off(scored(player, 1000))
    log_in_staff(client, "change_entry")
    names = ["q", "o", "p", "ranking", "all", "pk", "pk__in", "run", "run__id__exact", "value"]
    names += ["removed_at", "removed_at__gte", "player", "_to_field", "_facets"]
    for value in values:
        replies = [client.get(path, {name: value}) for name in names]
        replies += [
            client.get(f"{path}{quote(value)}/{page}/") for page in ("change", "history", "delete")
        ]
        replies += [
            client.post(path, {"action": action, "_selected_action": value}),
            client.post(path, {"action": action, "_selected_action": value, "index": value}),
            client.post(path, {"action": value, "_selected_action": "1", "index": "0"}),
        ]
        assert max(reply.status_code for reply in replies) < 500
    assert listed() == [(1, "Ada", 900)]
