"""Real solo runs, each with a player of its own, stored part of the way through."""

from collections.abc import Sequence
from operator import mul
from typing import Any

from django.db import transaction
from django.utils import timezone

from benchmarks.seeding.players import logged_in
from games.html.drawing import commas
from games.rules.board import Direction, legal_slides
from games.rules.chance import opening_board
from games.rules.runs import Step, advance, opening, to_letters
from games.rules.terms import BrowserTiles, Terms
from games.solo.models import Checkpoint, Ending, Run
from games.solo.modes import Mode, Slot
from games.solo.offline import boards, deals

_CLASSIC, _EASY = Terms(4), Terms(5)


@transaction.atomic
def classic(count: int, moves: int) -> list[dict[str, Any]]:
    """Different games, after their first move. The same count gives the same games again."""
    seeds = (f"classic/{number}" for number in range(count))
    return [_store(_CLASSIC, seed, steps_of(_CLASSIC, seed, 1 + moves), 1) for seed in seeds]


@transaction.atomic
def easy(count: int, after: Sequence[int], moves: int) -> list[list[dict[str, Any]]]:
    """Copies of one long game, at each of several points."""
    steps = steps_of(_EASY, "easy", max(after) + moves)
    return [[_store(_EASY, "easy", steps[: n + moves], n) for _ in range(count)] for n in after]


@transaction.atomic
def finished(count: int, moves: int) -> list[dict[str, Any]]:
    steps = steps_of(_EASY, "easy", moves)
    over = {"ending": Ending.WON, "finished_at": timezone.now()}
    return [_store(_EASY, "easy", steps, moves, **over) for _ in range(count)]


def uploads(lengths: Sequence[int], count: int) -> list[list[dict[str, Any]]]:
    """For each length, games on 6×6 as browsers upload them, each with its player's session."""
    seed = "0" * 32
    terms = Terms(6, opening=opening_board(6, seed), browser_tiles=BrowserTiles(0, seed))
    steps = steps_of(terms, seed, max(lengths))
    deal = deals.deal_for(boards.unplayed_run(Slot(Mode.SIX), timezone.now()))

    def upload(moves: int) -> dict[str, Any]:
        player, session = logged_in()
        zeros = ["run_id", "version", "kept", "seed_after", "played_ms", "started_ago", "moved_ago"]
        return dict.fromkeys(zeros, 0) | {
            "session": session,
            "game_id": f"{player.pk:032x}",
            "revision": moves,
            "player_id": player.pk,
            "deal": deal,
            "opening": commas(terms.opening),
            "seed": seed,
            "moves": to_letters(step.direction for step in steps[:moves]),
            "cells": commas(steps[moves - 1].after.cells),
        }

    return [[upload(moves) for _ in range(count)] for moves in lengths]


def steps_of(terms: Terms, seed: str, moves: int) -> list[Step]:
    """A long game that is cheap to compute.

    The player knows the next tile, and keeps the tiles in order along a zigzag from one corner.
    """
    side = terms.side
    weights = [
        4 ** (row * side + (column if row % 2 else side - 1 - column))
        for row in range(side)
        for column in range(side)
    ]

    def best_reply_value(step: Step) -> int:
        replies = legal_slides(step.after.cells).values()
        return max((sum(map(mul, weights, reply.cells)) for reply in replies), default=0)

    position, steps = opening(terms, seed), []
    for _ in range(moves):
        choices = (advance(position, direction, terms, seed) for direction in Direction)
        steps.append(max(filter(None, choices), key=best_reply_value))
        position = steps[-1].after
    return steps


def _store(terms: Terms, seed: str, steps: list[Step], made: int, **fields: Any) -> dict[str, Any]:
    player, session = logged_in()
    position = steps[made - 1].after
    run = Run.objects.create(
        player=player,
        mode=Mode.CLASSIC if terms is _CLASSIC else Mode.EASY,
        stored_terms=terms.dump(),
        seed=seed,
        moves=to_letters(step.direction for step in steps[:made]),
        version=made,
        largest_tile=max(position.cells),
        kept_going=position.has_won,
        **position._asdict(),
        **fields,
    )
    passed = steps[Checkpoint.EVERY - 1 : made : Checkpoint.EVERY]
    Checkpoint.objects.bulk_create(Checkpoint(run=run, **step.after._asdict()) for step in passed)
    return {
        "session": session,
        "run": run.pk,
        "version": made,
        "moves": [step.direction for step in steps[made:]],
        "boards": [commas(step.after.cells) for step in steps[made:]],
    }
