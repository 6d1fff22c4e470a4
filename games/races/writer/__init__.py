"""The one writer of races. Each change locks the series, and so does a racer's first move.

A racer plays an ordinary solo run. Its later moves lock only that run, so no racer waits for
another. Each run has its own copy of its deadline, so that a move needn't lock the race.

None of these functions needs a request. `games.races.signals` announces the results.
"""

from games.races.writer.attempts import GRACE_MS, finish_early, mark_seen, set_too_lucky
from games.races.writer.locking import TOPIC, changing
from games.races.writer.organised import delete, move_closing, refresh, set_person
from games.races.writer.phases import TIME_TO_UNDO, advance, close, due
from games.races.writer.racers import join, leave, let_back_in, remove, set_door
from games.races.writer.starts import (
    LAPSE_MS,
    add_open_race,
    add_race,
    challenge,
    host,
    host_open_race,
    new_series,
    open_next,
    race_again,
    set_terms,
    start,
)

__all__ = [
    "GRACE_MS",
    "LAPSE_MS",
    "TIME_TO_UNDO",
    "TOPIC",
    "add_open_race",
    "add_race",
    "advance",
    "challenge",
    "changing",
    "close",
    "delete",
    "due",
    "finish_early",
    "host",
    "host_open_race",
    "join",
    "leave",
    "let_back_in",
    "mark_seen",
    "move_closing",
    "new_series",
    "open_next",
    "race_again",
    "refresh",
    "remove",
    "set_door",
    "set_person",
    "set_terms",
    "set_too_lucky",
    "start",
]
