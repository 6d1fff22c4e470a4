"""Works out the whole line of play that an upload describes, and replays it."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from django.conf import settings

from accounts.models import Player
from games.realtime.work import workers
from games.rules.chance import OPENING_TILES
from games.rules.refusals import Refused
from games.rules.runs import Position, play_through
from games.rules.terms import BrowserTiles, Terms
from games.solo.models import Checkpoint, Run
from games.solo.models.rounds import new_seed
from games.solo.offline.upload_form import Upload
from games.solo.play import history

_MOST_MOVES_ON_A_THREAD = 200
"""A longer replay goes to another process, where it can't hold up anyone else's move."""


class Line(NamedTuple):
    """A run from its opening, as a browser showed it."""

    terms: Terms
    seed: str
    moves: str
    shared: int
    """How many of its first moves, with their tiles, are those of the run that it goes on from."""


class Replayed(NamedTuple):
    start: Position
    """After the shared moves."""
    checkpoints: list[Position]
    """Those after the shared moves."""
    end: Position


def new_endless_run(dealt: Run, upload: Upload) -> None:
    """Give an unsaved endless run the browser's opening.

    It keeps the server's seed, which deals nothing. Runs and races are matched by their seeds, so
    a browser must not be able to choose one.
    """
    tiles = [value for value in upload.opening if value]
    is_an_opening = len(tiles) == OPENING_TILES and set(tiles) <= {2, 4}
    if not (is_an_opening and len(upload.opening) == dealt.terms.side**2):
        raise Refused("no_replay")
    if upload.browser_tiles is None or upload.browser_tiles.after:
        raise Refused("no_replay")
    dealt.terms = replace(dealt.terms, opening=upload.opening)


def line_of(upload: Upload, source: Run) -> Line:
    """`source` is the run that the upload goes on from, or an unsaved one if there is none."""
    if upload.kept > source.moves_made or (upload.browser_tiles and not source.is_endless):
        raise Refused("no_replay")
    moves = source.moves[: upload.kept] + upload.moves
    terms = replace(source.terms, browser_tiles=upload.browser_tiles)
    shared = sum(takewhile(bool, map(eq, moves, source.moves)))
    if terms.browser_tiles != source.terms.browser_tiles:
        changes = filter(None, [terms.browser_tiles, source.terms.browser_tiles])
        shared = min(shared, *(tiles.after for tiles in changes))
    return Line(terms, source.seed, moves, shared)


def without_secret_tiles(line: Line, player: Player, replaced: Run | None) -> Line:
    """Keep a line from showing the coming tiles of a ranked run that has the same seed.

    A page knows only that run's next few. `replaced` is the run that the line will be saved over.
    """
    if line.terms.goal:
        return line
    in_play = player.runs.filter(seed=line.seed, finished_at=None).defer("moves")
    ranked = next((run for run in in_play if run.is_ranked), None)
    if ranked is None:
        return line
    known = ranked.moves_made + settings.TILEDECK_LOOKAHEAD
    own = line.terms.browser_tiles
    if (own.after if own else len(line.moves)) > known:
        raise Refused("no_replay")
    if own or ranked == replaced:
        return line
    return line._replace(terms=replace(line.terms, browser_tiles=BrowserTiles(known, new_seed())))


def replay(line: Line, source: Run, upload: Upload) -> Replayed:
    """Check every move that isn't stored yet. Call it outside a transaction."""
    start = history.position_after(source, line.shared)
    letters = line.moves[line.shared :]
    play = partial(play_through, letters, line.terms, line.seed, start, Checkpoint.EVERY)
    is_short = len(letters) <= _MOST_MOVES_ON_A_THREAD
    positions = play() if is_short else workers.uploads.submit(play).result()
    if positions is None or positions[-1].cells != upload.cells:
        raise Refused("no_replay")
    return Replayed(start, positions[:-1], positions[-1])
