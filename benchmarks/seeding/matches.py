"""Real live matches, stored part of the way through."""

import random
from typing import Any

from django.db import transaction

from benchmarks.seeding.players import logged_in
from games.matches.play import changes, pairing, writer
from games.matches.state import State

_ACTIONS_SO_FAR = range(30, 120)
_MINUTES = 30
_LEAST_CLOCK_MS = 5 * 60_000


def scripted(count: int, actions: int) -> list[dict[str, Any]]:
    chance, scripts = random.Random(0), []
    for _ in range(count):
        with transaction.atomic():
            (one, session), (other, other_session) = logged_in(), logged_in()
            match = pairing.start_match(one, other, game="ex", minutes=_MINUTES, rated=True)
            state = play_a_while(match.id, chance, chance.choice(_ACTIONS_SO_FAR))
        script = {"id": match.id, "sessions": [session, other_session], "version": state.version}
        to_come = []
        for _ in range(actions):
            state = next_action(state, chance)
            to_come.append([state.recent[-1].seat, state.recent[-1].action])
        scripts.append(script | {"actions": to_come})
    return scripts


@transaction.atomic
def practice(count: int) -> list[dict[str, Any]]:
    players = [logged_in() for _ in range(count)]
    return [
        {
            "matches": [pairing.start_practice(player, "hard", game="ex").id for _ in range(3)],
            "session": session,
        }
        for player, session in players
    ]


def play_a_while(match_id: str, chance: random.Random, actions: int) -> State:
    def change(state: State, now: int) -> State:
        state = changes.arrive(changes.arrive(state, now, 0), now, 1)
        while state.version < actions or not all(state.acted):
            state = next_action(state, chance)
        return state

    return writer.change(match_id, change)


def next_action(state: State, chance: random.Random) -> State:
    """Play cards, then slide, then buy, as people do, but never so as to bring the end near."""
    seat = state.turn
    actions = state.view(seat).legal_actions()
    chance.shuffle(actions)
    for action in sorted(actions, key=lambda text: "psbe".index(text[0])):
        after = changes.act(state, state.running_since or 0, seat, action, state.version)
        if not after.is_over and min(after.clocks) > _LEAST_CLOCK_MS:
            return after
    raise AssertionError("Ending the turn is always safe.")
