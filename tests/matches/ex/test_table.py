"""What EX-2048's share of a snapshot tells a player."""

import re

import pytest

from games.matches.ex import words
from games.matches.page import parts
from games.matches.page.snapshots import snapshot_of
from games.rules.ex.actions import tiles_in
from tests.matches.live.client import Table
from tests.matches.page.test_table import text_of
from tests.matches.tables import arrange, begin, play

SHOP = {"energy1": 8, "energy2": 8, "energy3": 8, "move1": 0, "move2": 4, "tile4": 6}


@pytest.fixture
def match(player, rival):
    return begin(player, rival)


def drawn(state, seat):
    return parts.draw(snapshot_of(state, seat, ["Ada", "Bo"], now=0))


def in_reach(state, seat):
    return re.findall(r'in-reach" data-action="buy (\w+)"', drawn(state, seat)["shop"])


@pytest.mark.parametrize(
    ("board", "made"),
    [
        ((2, 0, 0, 0, 0, 0, 0, 0, 0), ""),
        ((4, 4, 4, 0, 0, 0, 0, 0, 0), " and made an 8"),
        ((8, 0, 8, 2, 0, 0, 0, 0, 0), " and made a 16"),
        ((2, 2, 0, 0, 0, 0, 4, 4, 0), " and made an 8 and a 4"),
        ((2, 2, 0, 512, 512, 0, 4, 4, 0), " and made a 1024, an 8 and a 4"),
        ((2, 2, 0, 8, 8, 0, 2, 2, 0), " and made a 16 and two 4s"),
        ((4, 4, 0, 4, 4, 0, 4, 4, 0), " and made three 8s"),
    ],
)
def test_a_slide_is_told_with_the_tiles_that_it_made(board, made):
    action = "slide right"
    assert words.action_in_log(action, tiles_in(action, board)) == f"Slid right{made}"
    assert words.action_by(None, action, board) == f"You slid right{made}"
    assert words.action_by("Bo", action, board) == f"Bo slid right{made}"


def test_the_shop_marks_what_the_free_cards_would_pay_for(match):
    state = arrange(match, shop=SHOP, hand=("energy2", "move_energy", "tile2", "swap"), energy=1)
    before = drawn(state, 0)
    assert in_reach(state, 0) == ["energy1", "energy2", "move2", "tile4"]
    assert text_of(before["budget"]) == "This hand can pay 4"
    assert before["shop"].count("Play your free cards first") == 3

    html = "".join(drawn(play(match, "play free"), 0).values())
    on_offer = [action for action in Table(html).actions if action.startswith("buy")]
    assert on_offer == [f"buy {card}" for card in in_reach(state, 0)]


@pytest.mark.parametrize("deck", [("energy3", "tile2"), ("tile2", "energy3")])
def test_a_card_that_is_yet_to_be_drawn_pays_for_nothing(match, deck):
    state = arrange(match, shop=SHOP, hand=("draw_energy",), deck=deck)
    assert in_reach(state, 0) == ["energy1"]
    assert text_of(drawn(state, 0)["budget"]) == "This hand can pay 1 , or more with its draws"


def test_a_waiting_player_plans_with_their_own_hand_and_a_spectator_with_none(match):
    arrange(match, 1, hand=("energy2",))
    state = arrange(match, 0, shop=SHOP, hand=("energy3",), energy=5)
    assert in_reach(state, 1) == ["energy1", "tile4"]
    assert in_reach(state, None) == []
    assert text_of(drawn(state, None)["budget"]) == ""


def test_the_win_card_is_announced_until_both_have_acted_and_then_stays_first(match):
    state = arrange(match, shop=SHOP | {"win": 1})
    for seat in (0, 1):
        assert "The Win card is in this shop" in drawn(state, seat)["win_notice"]
        state = play(match, "end")
    later = drawn(state, 0)
    assert text_of(later["win_notice"]) == ""
    assert text_of(later["win_price"]) == "Win card 12"
    assert re.findall(r'"buy (\w+)"', later["shop"]) == ["win", *SHOP]


def test_a_shop_without_the_win_card_says_nothing_of_it(match):
    assert "Win card" not in "".join(drawn(arrange(match, shop=SHOP), 0).values())


def test_each_player_is_named_as_text_in_a_sentence_that_matches_share():
    said = [words.action_by(name, "end", (0,) * 9) for name in ("Ada", "<b>")]
    assert said[0].startswith("Ada ")
    assert said[1] == said[0].replace("Ada", "&lt;b&gt;")
