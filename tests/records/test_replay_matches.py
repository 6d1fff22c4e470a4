import re

import pytest

from accounts.models import Player
from games.matches import changes, writer
from games.matches.ex.cards import card_face
from games.matches.pairing import start_match
from tests.matches import tables
from tests.records.replayed import cells_in, finished_match, url


def frames_of(client, match):
    slots, frames = {}, []
    for number in range(max(0, match.version - 1) // 100 + 1):
        for frame in client.get(url("match_replay", match.pk), {"window": number}).json()["frames"]:
            slots = slots | frame["slots"]
            frames.append(frame | {"slots": slots})
    return frames


def test_every_frame_shows_both_hands_and_scores(client, player, rival):
    match = finished_match(player, rival)
    positions = [match.opening, *(step.position for step in match.replay())]
    frames = frames_of(client, match)
    for frame, position in zip(frames, positions, strict=True):
        assert tuple(frame["cells"]) == position.board
        for seat, side in enumerate(position.players):
            hand = "".join(f"<li>{card_face(card)}</li>" for card in side.hand)
            assert frame["slots"][f"hand{seat}"] == hand
            assert frame["slots"][f"score{seat}"] == f"{side.score:,}"
    assert (
        cells_in(client.get(url("match_replay", match.pk), {"move": 9999})) == positions[-1].board
    )
    assert match.seed not in str(frames) + client.get(url("match_replay", match.pk)).text


def test_actions_and_clocks_are_told(client, player, rival):
    match = tables.begin(player, rival, minutes=5)
    tables.play(match, "play energy1", "end", "end")
    writer.change(match.id, lambda state, now: changes.resign(state, now + 90_500, seat=1))
    frames = [frame["slots"] for frame in frames_of(client, tables.stored(match))]
    assert [re.sub("<.*?>", "", slots["words"]) for slots in frames] == [
        "Ada starts.",
        "Ada played 1 Energy.",
        "Ada ended the turn.",
        "Bo ended the turn.",
        "Ada wins. Bo resigned.",
    ]
    assert [slots["turn1"] for slots in frames] == ["", "", "On turn", "", ""]
    assert frames[1]["energy"] == "1"
    assert frames[0]["clock0"] == "5:00"
    assert frames[-1]["clock0"].startswith("3:")


@pytest.mark.parametrize("query", [{}, {"window": 0}])
def test_a_live_match_is_closed_even_to_its_players(client, player, rival, query):
    match = tables.begin(player, rival)
    client.force_login(player)
    assert client.get(url("match_replay", match.pk), query).status_code == 403
    assert client.post(url("share_match", match.pk)).status_code == 403


def test_a_match_that_lapsed_says_so(client, player, rival):
    match = start_match(player, rival)
    tables.age(match, 60)
    writer.end_if_overdue(match.id)
    assert "Match called off" in client.get(url("match_replay", match.pk), {"move": 9}).text


def test_names_stay_text_and_a_deleted_player_leaves_the_match_whole(client, player, rival):
    match = finished_match(player, rival, actions=20)
    Player.objects.filter(pk=player.pk).update(username='<i>"Ada')
    rival.delete()
    page = client.get(url("match_replay", match.pk), {"move": 99}).text
    everything = page + str(frames_of(client, match))
    assert '<i>"Ada' not in everything
    assert 'og:title" content="&lt;i&gt;&quot;Ada against Former player' in page


def test_queries_do_not_grow_with_the_match(client, player, rival, django_assert_num_queries):
    match = finished_match(player, rival)
    with django_assert_num_queries(2):
        client.get(url("match_replay", match.pk))
