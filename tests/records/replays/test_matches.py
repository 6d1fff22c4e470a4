import re
from collections import Counter

import pytest

from accounts.models import Player
from games.matches.ex.cards import card_chip, card_face
from games.matches.play import changes, writer
from games.matches.play.pairing import start_match
from games.records.replays import matches
from tests.matches import tables
from tests.records.replayed import cells_in, finished_match, url

NO_CARDS = '<li class="none">No cards in hand</li>'


def frames_of(client, match):
    slots, frames = {}, []
    for number in range(max(0, match.version - 1) // 100 + 1):
        for frame in client.get(url("match_replay", match.pk), {"window": number}).json()["frames"]:
            slots = slots | frame["slots"]
            frames.append(frame | {"slots": slots})
    return frames


def test_every_frame_shows_both_hands_decks_and_scores(client, player, rival):
    match = finished_match(player, rival)
    positions = [match.opening, *(step.position for step in match.replay())]
    frames = frames_of(client, match)
    for frame, position in zip(frames, positions, strict=True):
        assert tuple(frame["cells"]) == position.board
        for seat, side in enumerate(position.players):
            hand = "".join(f"<li>{card_face(card)}</li>" for card in side.hand)
            assert frame["slots"][f"hand{seat}"] == (hand or NO_CARDS)
            assert frame["slots"][f"deck{seat}"] == "".join(map(card_chip, side.deck))
            assert frame["slots"][f"discard{seat}"] == "".join(map(card_chip, side.discard))
            owned = re.findall(r"#art-(\w+).*?<b>(\d+)</b>", frame["slots"][f"owned{seat}"])
            assert {card: int(count) for card, count in owned} == Counter(side.cards)
            assert frame["slots"][f"score{seat}"] == f"{side.score:,}"
    assert (
        cells_in(client.get(url("match_replay", match.pk), {"move": 9999})) == positions[-1].board
    )
    assert match.seed not in str(frames) + client.get(url("match_replay", match.pk)).text


def test_each_frame_names_the_turns_before_and_after_it(client, player, rival):
    match = finished_match(player, rival)
    on_turn = [match.opening.turn, *(step.position.turn for step in match.replay())]
    changes = (n for n in range(1, match.version) if on_turn[n] != on_turn[n - 1])
    starts = [0, *changes, match.version]
    assert len(starts) > 3
    for number, frame in enumerate(frames_of(client, match)):
        earlier = max((start for start in starts if start < number), default=0)
        later = min((start for start in starts if start > number), default=match.version)
        assert frame["turns"] == [earlier, later]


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
    assert [slots["turn1"] for slots in frames] == ["", "", "Turn 2", "", ""]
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
    match = start_match(player, rival, game="ex")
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


@pytest.mark.slow
@pytest.mark.parametrize("actions", [199, 230])
def test_checkpoints_give_the_same_frames(client, player, rival, monkeypatch, actions):
    match = finished_match(player, rival, actions)
    path = url("match_replay", match.pk)

    def everything():
        pages = [client.get(path, {"move": move}).context for move in (0, 1, 100, 101, 999)]
        return frames_of(client, match), [page["frame"] for page in pages]

    from_the_deal = everything()
    assert not match.checkpoints.exists()
    monkeypatch.setattr(matches, "MOST_REPLAYED", 100)
    assert everything() == from_the_deal
    assert match.checkpoints.count() == (match.version - 1) // 100 > 0
    scores = [seat.score for seat in match.seats.all()]
    assert client.get(path).context["graph"].rows[-1] == (match.version, scores)
