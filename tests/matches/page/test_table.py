"""What the page and the snapshots show, and what they must not."""

import json
import re
from random import Random

import pytest
from django.utils.html import escape

from accounts.models import Player
from games.matches import registry
from games.matches.ex import words as ex_words
from games.matches.page import parts
from games.matches.page.snapshots import snapshot_of
from games.matches.play import changes, writer
from games.matches.play.pairing import start_practice
from games.matches.ratings.templatetags.ratings import rating_status
from games.matches.table import words
from games.rules.ex.actions import tiles_in
from games.rules.ex.views import view_of
from games.rules.results import Reason, Result
from tests.inbox import INBOX_QUERIES
from tests.matches.live.client import Table
from tests.matches.tables import NEARLY_LOCKED, age, arrange, begin, do, play, stored
from tests.rules.refusals import refusals_in
from tests.support.servers import ROOT


@pytest.fixture
def match(player, rival):
    return begin(player, rival)


def drawn(state, seat):
    return "".join(parts.draw(snapshot_of(state, seat, ["Ada", "Bo"], now=0)).values())


def text_of(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def with_other_secrets(state, viewer, rng):
    """The same match as far as `viewer` can tell: other scores, hands, deck orders and seed."""
    position = state.position._replace(seed="another seed")
    for seat, player in enumerate(position.players):
        changed = {"deck": player.deck[::-1], "shuffles": 77}
        if seat != viewer:
            cards = list(player.hand + player.deck + player.discard)
            rng.shuffle(cards)
            for pile in ("hand", "deck", "discard"):
                changed[pile] = tuple(cards.pop() for _ in getattr(player, pile))
            changed |= {"score": rng.randrange(999), "card_points": 4, "purchase_points": 40}
        position = position.with_player(seat, player._replace(**changed))
    return state._replace(position=position)


@pytest.mark.slow
def test_a_snapshot_is_the_same_whatever_is_hidden_and_offers_the_legal_actions(match):
    rng, state = Random(1), writer.read(match.id)
    while not state.is_over and state.version < 200:
        for viewer in (0, 1, None):
            html = drawn(state, viewer)
            assert html == drawn(with_other_secrets(state, viewer, rng), viewer)
            assert set(Table(html).actions) == set(view_of(state.position, viewer).legal_actions())
        actions = view_of(state.position, state.position.turn).legal_actions()
        state = play(match, rng.choice(actions))


def test_the_page_keeps_the_secrets_too(client, match, player):
    arrange(match, 0, score=31337)
    arrange(match, 1, score=42424, hand=("swap",))
    watched = client.get(match.get_absolute_url()).text
    client.force_login(player)
    played = client.get(match.get_absolute_url()).text
    assert "31337" in played
    assert not [secret for secret in ("42424", "play swap", match.seed) if secret in played]
    assert not [s for s in ("31337", "42424", '"play ', match.seed) if s in watched]
    assert Table(watched).turn == "watching"


def test_the_log_holds_two_turns_and_no_points(match):
    arrange(match, hand=("tile4", "move1"), board=(0, 0, 4, 0, 0, 0, 32, 32, 0), energy=1)
    state = play(match, "play free", "play tile4 0", "slide left", "buy tile2", "end")

    def log(state):
        return text_of(parts.draw(snapshot_of(state, 1, ["Ada", "Bo"], 0))["log"])

    assert (
        log(state)
        == "Ada Played 1 Move Tile 4 Played Tile 4, top left Slid left and made a 64 and an 8"
        " Tile 2 Bought Tile 2"
    )
    assert log(play(match, "end")) == "You Passed"


def test_what_cannot_be_done_says_why(match):
    state = arrange(match, hand=("remove", "points40"), shop={"win": 1, "move1": 0}, energy=2)
    html = drawn(state, 0)
    assert 'title="Needs 4 energy to play, and you have 2."' in html
    assert 'title="Costs 12 energy, and you have 2."' in html
    assert 'title="1 Move is sold out."' in html
    assert Table(html).actions == ["end"]


@pytest.mark.parametrize("score", [0, 500])
def test_a_play_that_would_lock_is_marked_whoever_leads(match, score):
    arrange(match, 1, score=100)
    state = arrange(match, board=NEARLY_LOCKED, hand=("tile2", "tile4"), score=score)
    assert re.findall(r'data-locks="(.*?)"', drawn(state, 0)) == ["0", ""]


def test_the_end_shows_the_reason_and_both_scores_by_source(client, match, player):
    arrange(match, 1, hand=("all_rounder",), score=100, card_points=12, purchase_points=80)
    arrange(match, 0, shop={"win": 1}, energy=12)
    play(match, "buy win")
    client.force_login(player)
    page = client.get(match.get_absolute_url()).text
    assert "You win You bought the Win card." in text_of(page)
    assert "Merges 0 8 Cards 0 12 Purchases 0 80 All Rounders 0 15 Score 0 115" in text_of(page)
    assert Table(page).turn == "over"


def test_a_called_off_match_says_why_and_shows_no_scores(client, match):
    age(match, 45)
    writer.end_if_overdue(match.id)
    page = client.get(match.get_absolute_url()).text
    assert "Ada made no first action within 45 seconds. There is no result." in text_of(page)
    assert "Merges" not in page


def test_names_are_escaped(client, player):
    name = "<i>{0}</i>&'\""
    match = begin(Player.objects.create_user(name), player)
    play(match, "play energy1")
    live = client.get(match.get_absolute_url()).text
    do(match, changes.resign, 0)
    for page in (live, client.get(match.get_absolute_url()).text):
        assert "<i>{0}" not in page
        assert "&lt;i&gt;{0}&lt;/i&gt;&amp;" in page
        assert "&amp;lt;" not in page


def test_a_private_match_opens_only_to_its_players(client, player, rival):
    url = start_practice(player, "easy", game="ex").get_absolute_url()
    assert client.get(url).status_code == 403
    client.force_login(rival)
    assert client.get(url).status_code == 403
    client.force_login(player)
    assert client.get(url).status_code == 200


@pytest.mark.parametrize("path", ["/ex/aaaaaaaaaaaa/", "/ex/1/", "/ex/%00aaaaaaaaaaa/"])
def test_an_unknown_match_is_not_found(client, db, path):
    assert client.get(path).status_code == 404


def test_fetching_the_page_starts_no_clock(client, player):
    match = start_practice(player, "easy", game="ex")
    client.force_login(player)
    client.get(match.get_absolute_url())
    assert writer.read(match.id).revision == 0


def test_prompts_last_until_a_first_match_is_finished(client, match, player, rival):
    client.force_login(player)
    do(match, changes.call_off, 0)
    first = begin(player, rival)
    assert 'id="prompts"' in client.get(first.get_absolute_url()).text
    do(first, changes.resign, 0)
    assert 'id="prompts"' not in client.get(begin(player, rival).get_absolute_url()).text


def test_the_page_takes_a_fixed_number_of_queries(
    client, match, player, django_assert_max_num_queries
):
    client.force_login(player)
    play(match, *["end"] * 20)
    with django_assert_max_num_queries(7 + INBOX_QUERIES):
        client.get(match.get_absolute_url())


def test_a_snapshot_is_plain_data_with_no_words_or_html(match):
    arrange(match, hand=("tile4", "remove", "move1"), board=NEARLY_LOCKED, energy=1)
    state = play(match, "play free", "play tile4 0")
    data = json.dumps(snapshot_of(state, 0, ["Ada", "Bo"], now=0))
    assert "nothing_slides_up" in data
    assert re.findall(r"[A-Z<.]\w*", data) == ["Ada", "Bo"]


@pytest.mark.parametrize("game", list(registry.GAMES))
def test_every_refusal_has_a_sentence(game):
    other_games = registry.GAMES.keys() - {game}
    sources = [
        *(ROOT / "games/matches").rglob("*.py"),
        *(ROOT / "games/rules" / game).rglob("*.py"),
        ROOT / "games/rules/refusals.py",
    ]
    refusals = {
        refusal
        for source in sources
        if source.parent.name not in other_games
        for refusal in refusals_in(source)
    }
    assert {"stale", "match_over"} < {refusal.code for refusal in refusals}
    for refusal in refusals:
        assert re.fullmatch(r"[^{}_]+\.", registry.get(game).table.sentence_for(refusal))


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        ("end", "ended the turn"),
        ("slide up", "slid up"),
        ("buy move_energy", "bought 1 Move &amp; 1 Energy"),
        ("play reduce", "played Reduce 8%"),
        ("play tile8 5", "played Tile 8, middle right"),
        ("play multiply 0", "doubled the 4"),
        ("play divide 1", "halved the 8"),
        ("play remove 1", "removed the 8"),
        ("play swap 0 1", "swapped the 4 and the 8"),
    ],
)
def test_an_action_is_told_in_the_same_words_to_everyone(action, sentence):
    board = (4, 8, 0, 0, 0, 0, 0, 0, 0)
    assert ex_words.action_by("Ada", action, board) == f"Ada {sentence}"
    assert ex_words.action_by(None, action, board) == f"You {sentence}"
    tiles = tiles_in(action, board)
    assert escape(ex_words.action_in_log(action, tiles)) == sentence[0].upper() + sentence[1:]


@pytest.mark.parametrize("reason", Reason)
def test_every_ending_is_explained_to_both_seats_and_to_spectators(match, reason):
    winner = None if reason.broad is Reason.CALLED_OFF else 0
    state = writer.read(match.id)._replace(result=Result(winner, reason), blamed=1)
    said = [words.reason(snapshot_of(state, seat, ["Ada", "Bo"], 0)) for seat in (0, 1, None)]
    assert all(re.fullmatch(r"[A-Z][^{}]+\.", text_of(sentence)) for sentence in said)
    assert "You" not in said[2]


def test_a_practice_match_whose_player_is_away_is_shown_as_paused(player):
    match = start_practice(player, "easy", game="ex", first=0)
    do(match, changes.arrive, 0)
    html = drawn(do(match, changes.leave, 0), 0)
    assert "<b>Paused</b>" in html
    assert Table(html).actions == []


def test_a_deleted_opponent_cannot_be_asked_for_a_rematch(client, match, player, rival):
    do(match, changes.resign, 1)
    client.force_login(player)
    assert 'data-command="rematch"' in client.get(match.get_absolute_url()).text
    rival.delete()
    assert 'data-command="rematch"' not in client.get(match.get_absolute_url()).text


def test_a_match_that_ended_too_soon_to_be_rated_says_so(client, player, rival):
    match = begin(player, rival, rated=True)
    do(match, changes.resign, 0)
    why = rating_status(stored(match))
    assert why
    assert why in text_of(client.get(match.get_absolute_url()).text.split("<table")[0])
