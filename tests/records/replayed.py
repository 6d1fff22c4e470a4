"""Finished games to watch and review."""

import random
import re
from functools import cache
from pathlib import Path

from django.urls import reverse
from django.utils import timezone

from games.bots.ex import BOTS
from games.matches.play import changes, writer
from games.rules import runs
from games.rules.ex.views import view_of
from games.rules.terms import Terms
from games.solo.models import Run
from games.solo.modes import Mode
from games.solo.play import writer as run_writer
from tests.bots.reviewed import played
from tests.matches import tables

HTMX = {"HX-Request": "true"}


def url(name, *args):
    return reverse(f"records:{name}", args=args)


def cells_in(response):
    cells = re.search(r'id="board"[^>]* data-cells="([^"]*)"', response.text)[1]
    return tuple(map(int, cells.split(",")))


@cache
def _boards(letters, terms, seed):
    steps = runs.replay(letters, terms, seed)
    return [runs.opening(terms, seed).cells, *(step.after.cells for step in steps)]


def boards_of(run):
    """By the rules alone, with no checkpoint."""
    return _boards(run.moves, run.terms, run.seed)


def careless_run(player):
    """A Classic run of round-and-round moves, always the same one."""
    return _played(player, Mode.CLASSIC, Terms(4), "careless-seed", "ldru" * 500)


def long_run(player, length=20_000):
    """A well-played Easy run, given up after so many moves."""
    letters = "".join((Path(__file__).parent.parent / "data/long_run.txt").read_text().split())
    return _played(player, Mode.EASY, Terms(5), "long", letters[:length])


def _played(player, mode, terms, seed, letters):
    cells, now = runs.opening(terms, seed).cells, timezone.now()
    run = Run.objects.create(
        player=player, mode=mode, stored_terms=terms.dump(), seed=seed, cells=cells
    )
    if letters:
        run.kept_going = True
        run_writer.move(run, run_writer.steps_for(run, runs.from_letters(letters)), now)
    run_writer.give_up(run, now)
    return Run.objects.get(pk=run.pk)


def finished_match(one, other, actions=120, **options):
    """Both play as a bot would, and `other` resigns after so many actions, which may be 400."""
    match = tables.begin(one, other, **options)
    tables.deal(match, "long/5")
    state, chance = writer.read(match.id), random.Random(0)
    while state.version < actions and not state.is_over:
        view = view_of(state.position, state.position.turn)
        state = tables.play(match, BOTS["easy"](view, chance)[0])
    if not state.is_over:
        tables.do(match, changes.resign, 1)
    return tables.stored(match)


def lost_match(one, other, game="ex", **options):
    """`one` plays carelessly against a sound `other`, to the end. It is always the same match."""
    opening, actions = played(game, "easy", "medium", "lost/1")
    match = tables.begin(one, other, game=game, first=opening.turn, **options)
    tables.deal(match, "lost/1")
    tables.play(match, *actions)
    return tables.stored(match)
