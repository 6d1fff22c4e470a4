from collections import Counter

import pytest

from games.rules.ex import shop
from games.rules.ex.cards import CARDS, Card, Family
from games.rules.ex.position import deal
from games.rules.ex.storage import dump, load
from games.rules.ex.turns import apply

STAPLES = {"energy1", "energy2", "energy3", "move1", "move2", "tile2", "tile4"}
POINTS = {"points40", "points80", "points200"}


def piles(position):
    return [" ".join(player.hand + player.deck) for player in position.players]


def test_what_a_seed_produces_never_changes():
    """Stored matches replay from their seeds: if this fails, fix the code and not the test."""
    position = deal("golden")
    assert (position.board, position.turn) == ((4, 0, 0, 0, 0, 0, 0, 2, 0), 0)
    assert position.shop.keys() - STAPLES == {
        "all_rounder",
        "draw1",
        "draw_energy",
        "move3",
        "points40",
        "remove",
        "win",
    }
    assert piles(position) == [
        "tile2 energy1 energy1 energy1 energy1 energy1 energy1 tile2 energy1 move1",
        "energy1 tile2 energy1 energy1 energy1 energy1 tile2 energy1 move1 energy1",
    ]
    for _ in range(8):
        position = apply(position, "end")
    assert piles(position) == [
        "energy1 energy1 tile2 energy1 move1 energy1 energy1 energy1 energy1 tile2",
        "energy1 energy1 energy1 move1 tile2 energy1 energy1 energy1 energy1 tile2",
    ]


def test_a_card_of_a_later_edition_reaches_only_new_seeds(monkeypatch):
    seeds = [str(number) for number in range(40)]
    before = [deal(seed) for seed in seeds]
    new = Card("energy4", Family.ENERGY, 10, 0, 4, energy=4, edition=99)
    monkeypatch.setattr(shop, "CARDS", {**CARDS, new.id: new})
    assert [deal(seed) for seed in seeds] == before
    assert any(new.id in deal(shop.with_latest_edition(seed)).shop for seed in seeds)


def test_set_up():
    kinds, starters = Counter(), Counter()
    for seed in range(300):
        position = deal(shop.with_latest_edition(str(seed)))
        assert len(position.shop) == 14
        assert position.shop.keys() >= STAPLES
        assert len(position.shop.keys() & POINTS) == 1
        assert position.board.count(0) == 7
        for player in position.players:
            assert len(player.hand) == 5
            assert Counter(player.cards) == {"energy1": 7, "tile2": 2, "move1": 1}
        kinds.update(position.shop.keys())
        starters[position.turn] += 1
    assert len(kinds) == len(CARDS)
    assert kinds["win"] == pytest.approx(300 * 6 / 13, abs=30)
    assert starters[0] == pytest.approx(150, abs=30)


@pytest.mark.parametrize("first", [0, 1])
def test_the_starter_can_be_chosen(first):
    assert deal("seed", first).turn == first


def test_a_newer_format_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        load(dump(deal("seed")) | {"format": 2})
