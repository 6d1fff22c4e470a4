"""The end screen. It is the one part of the table that may query the database."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.guests import may_play
from games.matches import registry
from games.matches.models import Match
from games.matches.table import words
from games.matches.table.snapshot import Snapshot, near_and_far


def names_in(match: Match) -> list[str]:
    return [str(seat) for seat in match.seats.all()]


def draw(match: Match, snapshot: Snapshot) -> SafeString:
    assert snapshot.result
    seats = list(match.seats.all())
    near, far = near_and_far(snapshot.seat)
    can_rematch = all(seat.bot or (seat.player and may_play(seat.player)) for seat in seats)
    context = {
        "match": match,
        "snapshot": snapshot,
        "seat": snapshot.seat,
        "headline": words.headline(snapshot),
        "reason": words.reason(snapshot),
        "has_won": snapshot.seat is not None and snapshot.result.winner == snapshot.seat,
        "sides": [] if snapshot.result.is_called_off else [seats[near], seats[far]],
        "opponent": words.name_of(snapshot, far),
        "is_opponent_here": snapshot.is_here[far],
        "can_rematch": can_rematch and not any(seat.has_alias for seat in seats),
        "opponent_id": seats[far].player_id,
    }
    return render_to_string(registry.get(snapshot.game).table.ending_template, context)
