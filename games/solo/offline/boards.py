"""What a page needs in order to play a slot by itself: its deal, its tiles and its screens."""

from collections.abc import Iterator
from copy import copy
from datetime import datetime
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from games.html.text_cache import render_compact
from games.rules.runs import WINNING_TILE, Position, tile_after
from games.rules.terms import Terms
from games.solo.models import Ending, Run
from games.solo.modes import Slot
from games.solo.offline import deals
from games.solo.play import lookahead, screen

_USUAL_LOOKAHEAD = 8


def unplayed_run(slot: Slot, now: datetime) -> Run:
    """An endless one is empty, since the browser deals its opening."""
    run: Run = slot.solo_mode.deal(slot, None, now)
    if run.is_endless:
        run.cells = [0] * len(run.cells)
    return run


def may_give_out(run: Run) -> bool:
    """A host who has lowered the lookahead wants the tiles of today's board to stay secret."""
    is_kept_secret = run.day and run.is_ranked and settings.TILEDECK_LOOKAHEAD < _USUAL_LOOKAHEAD
    return run.solo_mode.plays_offline and not is_kept_secret


def context(run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
    """For solo/offline/board.html. `run` is unplayed, and `request` is a visitor's."""
    terms, mode, seed = run.terms, run.solo_mode, deals.open_seed(run)
    # A daily's seed stays on the server, so its tiles are listed. An endless run has none yet.
    listed = len(terms.first_tiles) if seed else terms.limit
    board = {
        "deal": deals.deal_for(run),
        "opening": as_played(run, run.position),
        "tiles": lookahead.as_text([tile_after(made, terms, run.seed) for made in range(listed)]),
        "seed": seed,
        "isRanked": run.is_endless and mode.is_ranked,
        "isOnRecord": mode.is_on_record,
        "hasOneAttempt": mode.has_one_attempt,
    }
    screens = {name: _screen(sample, request, now) for name, sample in _samples(run)}
    return {"offline_board": board, "screens": screens}


def as_played(run: Run, position: Position) -> dict[str, Any]:
    """A position of a run, in the form that the browser's rules play."""
    terms, goal = run.star_terms, run.terms.goal
    played = {
        "cells": position.cells,
        "score": position.score,
        "moves": position.moves_made,
        "tally": position.tally,
        "keptGoing": run.kept_going,
        "counts": run.counts,
        "isCoached": run.is_coached,
    }
    if goal:
        played["goal"] = {"kind": goal.kind, "tile": goal.tile, "target": goal.target}
        played |= {"limit": terms.limit, "twoStars": terms.two_stars}
        played["threeStars"] = terms.three_stars
    return played


def _screen(sample: Run, request: HttpRequest, now: datetime) -> str:
    """The partial and the tools, without what only the server could give or act on."""
    left_out = {"ticket": "", "tiles": "", "address": "", "share_line": "", "won_medal": False}
    context = screen.whole(sample, request, now) | left_out | {"is_offline": True}
    return render_compact("solo/offline/screen.html", **context)


def _samples(run: Run) -> Iterator[tuple[str, Run]]:
    """A run for each screen. The page puts its own numbers into them."""
    terms = run.terms
    if terms.goal:
        yield "playing", run
        marks = {1: 0, 2: terms.two_stars, 3: terms.three_stars}
        for stars, left in marks.items():
            fields = {"ending": Ending.CLEARED, "stars": stars, "moves_made": terms.limit - left}
            yield f"cleared-{stars}", _with(run, **fields)
        yield "cleared-coached", _with(run, ending=Ending.CLEARED, stars=1, is_coached=True)
        yield "lost", _with(run, ending=Ending.LOST)
        yield "lost-locked", _with(run, ending=Ending.LOST, cells=_locked_cells(terms))
        return
    states: dict[str, dict[str, Any]] = {
        "playing": {},
        "won": {"cells": [WINNING_TILE, *run.cells[1:]]},
        "won-locked": {"cells": [WINNING_TILE, *run.cells[1:]], "ending": Ending.WON},
        "over": {"ending": Ending.OVER},
    }
    for state, fields in states.items():
        yield state, _with(run, **fields, played_ms=1)
        yield f"{state}-best", _with(run, **fields, played_ms=1, score=4)
        yield f"{state}-undone", _with(run, **fields, played_ms=1, counts=False)
        yield f"{state}-coached", _with(run, **fields, played_ms=1, counts=False, is_coached=True)


def _with(run: Run, **fields: Any) -> Run:
    sample = copy(run)
    vars(sample).update(fields)
    return sample


def _locked_cells(terms: Terms) -> list[int]:
    side = range(terms.side)
    return [2 if (row + column) % 2 else 4 for row in side for column in side]
