"""Versus's snapshots, its guide, and its bots at the table."""

import re
from random import Random

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from games.matches.page import parts
from games.matches.page.snapshots import snapshot_of
from games.matches.play import writer
from games.matches.play.pairing import start_practice
from games.rules.board import legal_slides, slide
from games.rules.seats import SEATS, PerSeat
from tests.matches.live.client import Table
from tests.matches.tables import arrange_versus, begin, play, stored


@pytest.fixture
def match(player, rival):
    return begin(player, rival, game="versus")


def drawn(state, seat):
    return parts.draw(snapshot_of(state, seat, ["Ada", "Bo"], now=0))


def with_other_secrets(state, viewer):
    """The same match as far as `viewer` can tell: another seed, and other hidden scores."""
    scores = PerSeat(*(state.position.scores[seat] if seat == viewer else 999 for seat in SEATS))
    return state._replace(position=state.position._replace(seed="another seed", scores=scores))


def test_a_snapshot_is_the_same_whatever_is_hidden_and_offers_the_legal_slides(client, match):
    rng, state = Random(1), writer.read(match.id)
    while not state.is_over:
        legal = [f"slide {way}" for way in legal_slides(state.position.board)]
        for viewer in (0, 1, None):
            shown = drawn(state, viewer)
            assert shown == drawn(with_other_secrets(state, viewer), viewer)
            offered = Table("".join(shown.values())).actions
            assert set(offered) == set(legal if viewer == state.turn else ())
        state = play(match, rng.choice(legal))

    first, second = state.position.scores
    assert f'data-scores="{first},{second}"' in drawn(state, None)["board"]
    assert f'data-scores="{second},{first}"' in drawn(state, 1)["board"]
    replay = client.get(reverse("records:match_replay", args=[match.pk]), {"move": state.version})
    assert f'data-cells="{",".join(map(str, state.position.board))}"' in replay.text


def test_the_last_slide_names_its_direction_its_merges_and_the_new_tile(match):
    arrange_versus(match, board=(2, 2, 4, 4, 0, 0, 0, 8) + (0,) * 8)
    state = play(match, "slide left")
    board = state.position.board
    [new] = [cell for cell, tile in enumerate(board) if tile and cell not in (0, 1, 4)]
    rest = f"slid left Made: 4 8 New {board[new]} in row {new // 4 + 1}, column {new % 4 + 1}."
    for viewer, who in ((0, "You"), (1, "Ada"), (None, "Ada")):
        html = drawn(state, viewer)["last_slide"]
        assert f'data-direction="left" data-made="0,1" data-new="{new}"' in html
        assert strip_tags(html).split() == f"{who} {rest}".split()


def test_the_guides_example_shows_what_its_words_say(client, db):
    page = client.get("/versus/guide/")
    before, greedy, careful = (page.context[name] for name in ("before", "greedy", "careful"))
    assert slide(before, "down").points == slide(before, "up").points == 8
    best_replies = [max(s.points for s in legal_slides(b).values()) for b in (greedy, careful)]
    assert best_replies == [16, 0]
    assert re.search(r"for 8 points.*takes 16", page.text)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_slides_on_its_own_clock(server, sit, player, level):
    match = start_practice(player, level, game="versus", minutes=1, first=1)
    table = sit(match, player).until(lambda table: table.turn == "you", seconds=60)
    [step] = stored(match).replay()
    assert (step.seat, table.pulse["clocks"][1]) == (1, 60_000 - step.elapsed_ms)
    assert "loses its turn" not in server.log.read_text()
