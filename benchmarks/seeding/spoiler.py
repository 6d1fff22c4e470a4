"""What a spoiler needs: the longest match that there can be, and races."""

import random
import secrets
from typing import Any

from django.db import transaction

from accounts.models import Player
from benchmarks.seeding import races
from benchmarks.seeding.matches import next_action
from benchmarks.seeding.players import logged_in, session_of
from games.matches.play import changes, pairing, writer
from games.matches.state import State
from games.races import writer as race_writer
from games.realtime.models import Heartbeat
from games.rules.time_controls import NO_CLOCK


def targets(actions: int, racers: int) -> dict[str, Any]:
    log_in = {"username": "Spoiler", "password": secrets.token_hex()}
    Player.objects.create_user(log_in["username"], password=log_in["password"])
    return {
        "long_match": _long_match(actions),
        "full_race": races.waiting(racers, moves=0),
        "races_of_guests": [_race_of_guests(racers) for _ in range(2)],
        "log_in": log_in,
        "sockets_of_other_races": [
            race_writer.host(logged_in()[0], side=4, minutes=3).socket_path for _ in range(racers)
        ],
    }


def downtime_ms() -> int:
    """For how long the site's clock has stood still so far."""
    return Heartbeat.objects.get().downtime


def _long_match(actions: int) -> dict[str, Any]:
    """Finished practice with open scores, which has a whole log. Its last action is to resign."""
    player, session = logged_in()
    match = pairing.start_practice(player, "easy", game="ex", minutes=NO_CLOCK, open_scores=True)
    state, chance = changes.arrive(writer.read(match.id), 0, 0), random.Random(0)
    while state.version < actions - 1:
        state = next_action(state, chance)

    def finish(stored: State, now: int) -> State:
        return changes.resign(state._replace(running_since=now, revision=stored.revision), now, 0)

    writer.change(match.id, finish)
    return {"id": match.id, "session": session, "actions": actions}


def _race_of_guests(count: int) -> dict[str, Any]:
    host, session = logged_in()
    series = race_writer.host(host, side=4, minutes=1)
    sessions = []
    for number in range(count):
        with transaction.atomic():
            guest = Player.objects.create_guest()
            race_writer.join(series.pk, guest, f"Guest {number}")
            sessions.append(session_of(guest))
    return {"page": series.get_absolute_url(), "session": session, "guests": sessions}
