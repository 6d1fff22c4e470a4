"""The one writer of races. Each change locks the series, and so does a racer's first move.

A racer plays an ordinary solo run. Its later moves lock only that run, so no racer waits for
another. Each run has its own copy of its deadline, so that a move needn't lock the race.

None of these functions needs a request. `games.races.signals` announces the results.
"""

from games.races.writer.attempts import GRACE_MS, finish_early, mark_seen, set_too_lucky
from games.races.writer.locking import TOPIC, changing
from games.races.writer.phases import TIME_TO_UNDO, advance, close, due
from games.races.writer.racers import join, leave, let_back_in, remove, set_door
from games.races.writer.starts import (
    challenge,
    host,
    host_open_race,
    open_next,
    race_again,
    set_terms,
    start,
)

__all__ = [
    "GRACE_MS",
    "TIME_TO_UNDO",
    "TOPIC",
    "advance",
    "challenge",
    "changing",
    "close",
    "due",
    "finish_early",
    "host",
    "host_open_race",
    "join",
    "leave",
    "let_back_in",
    "mark_seen",
    "open_next",
    "race_again",
    "remove",
    "set_door",
    "set_terms",
    "set_too_lucky",
    "start",
]
