import re

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.security.limits import LimitReached
from games.inbox import blocks, waiting
from games.inbox.models import Block
from games.inbox.waiting import Kind
from tests.races.racing import client_of

pytestmark = pytest.mark.django_db


def test_a_block_hides_all_but_turns_until_it_is_lifted(source, player, rival):
    for kind in Kind:
        source.add(player, f"/{kind}/", kind, sender_id=rival.pk)
    source.add(rival, kind=Kind.CHALLENGE, sender_id=player.pk)
    client = client_of(player)
    link = re.search(r'href="(/inbox/block/[^"]+)"', client.get("/inbox/").text)[1]
    assert "Block <bdi>Bo</bdi>?" in client.get(link).text
    assert not Block.objects.exists()

    client.post(link)
    assert "Bo is blocked." in client.post(link, follow=True).text
    assert [item.kind for item in waiting.items_of(player.pk)] == [Kind.TURN]
    assert len(waiting.items_of(rival.pk)) == 1
    assert blocks.blockers_of(rival.pk, among=[player.pk, rival.pk]) == {player.pk}

    client_of(rival).post("/inbox/unblock/", {"player": rival.pk})
    assert blocks.is_blocked(rival.pk, by=player.pk)
    client.post("/inbox/unblock/", {"player": rival.pk})
    assert len(waiting.items_of(player.pk)) == len(Kind)


def test_blocking_a_racer_does_not_reveal_their_account(player):
    racer, client = Player.objects.create_user("Zebedee"), client_of(player)
    link = blocks.page_for(racer.pk, "<Sam>")
    for page in (client.get(link), client.post(link, follow=True), client.get("/profile/export/")):
        assert "Zebedee" not in page.text
        assert "Sam" in page.text
    assert "<Sam>" not in client.get("/inbox/").text


def test_only_a_real_link_to_someone_else_blocks(player, rival, client):
    own = client_of(player)
    for link in (f"/inbox/block/{rival.pk}/", blocks.page_for(player.pk), blocks.page_for(999)):
        assert own.post(link).status_code == 404
    assert client.post(blocks.page_for(rival.pk)).status_code == 403
    assert own.post("/inbox/unblock/", {"player": "x"}).status_code == 400
    assert own.post("/inbox/unblock/", {"player": "9" * 30}).status_code == 302
    assert not Block.objects.exists()


def test_a_log_in_keeps_the_blocks_by_and_against_a_guest(player, rival):
    guest, other = Player.objects.create_guest(), Player.objects.create_user("Cy")
    for one, two in [(guest, rival), (guest, other), (guest, player), (player, rival)]:
        blocks.block(one.pk, two.pk)
        blocks.block(two.pk, one.pk)
    client_of(guest).post("/accounts/login/", {"username": "Ada", "password": "a long pass phrase"})
    pairs = Block.objects.values_list("player__username", "blocked__username")
    assert sorted(pairs) == [("Ada", "Bo"), ("Ada", "Cy"), ("Bo", "Ada"), ("Cy", "Ada")]


def test_challenges_to_one_person_run_out_before_those_to_others(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    for _ in range(10):
        blocks.count_challenge(1, 2)
    with pytest.raises(LimitReached, match="to this player"):
        blocks.count_challenge(1, 2)
    for _ in range(50):
        blocks.count_challenge(1)
    with pytest.raises(LimitReached, match=r"Too many challenges\."):
        blocks.count_challenge(1, 3)
