"""Matches by days that wait for a turn, with nobody online."""

import random

from django.db import connection, transaction

from accounts.models import Player
from benchmarks.seeding.matches import next_action
from benchmarks.seeding.players import logged_in
from games.matches.lobby.models import Offer
from games.matches.models import Match, Seat
from games.matches.play import pairing, writer
from games.matches.state import State, dump
from games.rules.seats import SEATS
from games.rules.time_controls import DAY_MINUTES, SECOND_MS

_MINUTES = 3 * DAY_MINUTES
_VIEWERS_MATCHES = 4
_ACTIONS_SO_FAR = 60


def waiting(players: int, matches: int) -> str:
    """Share out the matches, and a tenth as many challenges, among that many new players.

    Returns the session of one more player, who has a few matches of their own on any site.
    """
    with transaction.atomic():
        (viewer, session), (rival, _) = logged_in("Viewer"), logged_in("Rival")
        for number in range(_VIEWERS_MATCHES):
            model = pairing.start_match(
                viewer, rival, game="ex", minutes=_MINUTES, first=number % 2
            )
        state = writer.change(model.id, _play_a_while)
        model.refresh_from_db()
        names = [f"Sleeper {number}" for number in range(players)]
        people = Player.objects.bulk_create(Player(username=n, name_key=n.lower()) for n in names)
        pairs = [(people[n % players], people[(n + 1) % players]) for n in range(matches)]
        _copy_match(model, state, pairs)
        Offer.objects.bulk_create(_challenge(*pair) for pair in pairs[: matches // 10])
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return session


def _play_a_while(state: State, now: int) -> State:
    chance = random.Random(0)
    while state.version < _ACTIONS_SO_FAR:
        state = next_action(state, chance)
    return state


def _copy_match(model: Match, state: State, pairs: list[tuple[Player, Player]]) -> None:
    """Each copy's turn began a second before the last one's, so that their deadlines differ."""
    assert state.running_since
    matches, seats = [], []
    for number, pair in enumerate(pairs):
        match = Match(game=model.game, minutes=model.minutes, private=True, seed=model.seed)
        own = state._replace(id=match.id, running_since=state.running_since - number * SECOND_MS)
        match.first, match.actions, match.state = model.first, model.actions, dump(own)
        match.version, match.revision, match.deadline = own.version, own.revision, own.deadline
        matches.append(match)
        seats += [Seat(match=match, number=n, player=pair[n], awaited=n == own.turn) for n in SEATS]
    Match.objects.bulk_create(matches)
    Seat.objects.bulk_create(seats)


def _challenge(sender: Player, recipient: Player) -> Offer:
    offer = Offer(player=sender, recipient=recipient, minutes=_MINUTES, private=True)
    offer.renew_challenge()
    return offer
