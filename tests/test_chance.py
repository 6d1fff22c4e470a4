"""Chance in games is the same in every run of the tests."""

from importlib import import_module

import pytest

from games.matches.live.bot_worker import choose_actions
from games.matches.models import Match
from games.matches.play.pairing import start_match
from games.races import names
from games.records.models.links import new_token
from games.solo.models.rounds import new_seed
from tests.solo.playing import Screen
from tests.support.chance import restart_draws
from tests.support.in_server.startup.fixed_chance import FIXES
from tests.support.visitors import Visitor


@pytest.mark.parametrize("module", FIXES)
def test_each_fixed_module_still_has_that_name(module):
    assert import_module(module).__name__ == module


def test_draws_differ_from_each_other_and_repeat_for_one_seed(player, rival, monkeypatch):
    def draw():
        restart_draws()
        match = start_match(player, rival, game="ex")
        opening = (match.rules, match.opening, match.opening_clocks)
        chosen = choose_actions(lambda view, rng: [rng.random()], *opening, "")
        Match.objects.all().delete()
        return [new_seed(), new_seed(), match.seed, *chosen, (match.first, names.suggest([]))]

    drawn = draw()
    assert len(set(drawn)) == len(drawn)
    assert draw() == drawn
    monkeypatch.setenv("TESTS_SEED", "another seed than this run's")
    assert not set(draw()[:-1]) & set(drawn)


def test_tokens_stay_random():
    token = new_token()
    restart_draws()
    assert new_token() != token


def test_a_servers_draws_repeat_whatever_it_deals_at_other_addresses(server):
    def classic_boards(*paths):
        restart_draws()
        boards = [(path, Screen(Visitor(server), path)["cells"]) for path in paths]
        return [cells for path, cells in boards if path == "/classic/"]

    first, second = classic_boards("/classic/", "/classic/")
    assert classic_boards("/easy/", "/classic/", "/classic/") == [first, second]
