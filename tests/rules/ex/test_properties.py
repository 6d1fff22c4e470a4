import json
from collections import Counter
from functools import reduce
from random import Random

import pytest

from games.rules.ex.cards import CARDS, STARTING_CARDS
from games.rules.ex.position import deal
from games.rules.ex.storage import dump, load
from games.rules.ex.turns import apply
from games.rules.ex.views import view_of
from games.rules.refusals import IllegalAction
from tests.rules.ex.tables import random_game

ATTEMPTS = [
    "end",
    *(f"slide {way}" for way in ("up", "right", "down", "left")),
    *(f"buy {card}" for card in CARDS),
    *(f"play {card}{cell}" for card in CARDS for cell in ("", *(f" {i}" for i in range(9)))),
    *(f"play swap {a} {b}" for a in range(9) for b in range(a, 9)),
]


@pytest.fixture(scope="module", params=range(12))
def game(request):
    return list(random_game(request.param))


def test_cards_and_stock_are_conserved(game):
    everything = Counter(STARTING_CARDS * 2) + Counter(game[0][0].shop)
    for position, _ in game:
        held = Counter(position.players[0].cards + position.players[1].cards)
        assert held + Counter(position.shop) == everything
        assert min(*position.shop.values(), position.energy, position.moves) >= 0


def test_the_seed_and_the_actions_replay_the_game(game):
    last, history = game[-1]
    assert reduce(apply, (entry.action for entry in history), deal(last.seed)) == last


def test_every_position_survives_storage(game):
    for position, _ in game:
        loaded = load(json.loads(json.dumps(dump(position), sort_keys=True)))
        assert loaded == position
        assert list(loaded.shop) == list(position.shop)


def test_exactly_the_listed_actions_are_legal_and_no_attempt_changes_the_position(game):
    for position, _ in game[::-15]:
        before, accepted = dump(position), set()
        for action in ATTEMPTS:
            try:
                apply(position, action)
            except IllegalAction:
                continue
            accepted.add(action)
        assert accepted == set(view_of(position, position.turn).legal_actions())
        assert dump(position) == before


def disguised(player, rng, piles):
    """The same cards, dealt afresh among the named piles."""
    cards = [card for pile in piles for card in getattr(player, pile)]
    rng.shuffle(cards)
    dealt = {pile: tuple(cards.pop() for _ in getattr(player, pile)) for pile in piles}
    return player._replace(**dealt, shuffles=rng.randrange(99))


@pytest.mark.parametrize("seat", [0, 1, None])
def test_hidden_things_leave_no_trace_in_a_view(game, seat):
    rng = Random(0)
    for position, history in game[:-1:5]:
        players = tuple(
            disguised(player, rng, ["deck"])
            if index == seat
            else disguised(player, rng, ["hand", "deck", "discard"])._replace(
                score=rng.randrange(999), card_points=7, purchase_points=40
            )
            for index, player in enumerate(position.players)
        )
        twin = position._replace(players=players, seed="another")
        # By repr, since equal dicts can still differ in order.
        assert repr(view_of(twin, seat, history=history)) == repr(
            view_of(position, seat, history=history)
        )
