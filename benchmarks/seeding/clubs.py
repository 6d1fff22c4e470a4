"""A club in which every member has played every event."""

import random
from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from benchmarks.seeding import runs
from benchmarks.seeding.players import logged_in, session_of
from games.clubs.events import writer as event_writer
from games.clubs.members import writer
from games.clubs.models import KINDS, Member, Result
from games.clubs.seasons import points
from games.solo.models import Run

_STILL_OPEN = 3


@transaction.atomic
def full(members: int, events: int) -> dict[str, str]:
    host, host_session = logged_in()
    club = writer.start(host, "The club", "The host").club
    players = [Player.objects.create_guest() for _ in range(members - 1)]
    field = Member.objects.bulk_create(
        Member(club=club, player=player, name=f"Member {player.pk}") for player in players
    )
    runs.finished(count=1, moves=10)  # Every result links to this replay.
    run, chance, now = Run.objects.get(), random.Random(0), timezone.now()
    terms = {"closes_at": now + timedelta(weeks=1), "side": 4, "minutes": 3}
    for number in range(events):
        event = event_writer.create(club.pk, KINDS["open_race"], terms)
        if number < events - _STILL_OPEN:
            event_writer.close(event)
        Result.objects.bulk_create(
            Result(event=event, member=member, run=run, score=4 * chance.randrange(5000))
            for member in field
        )
    points.recount(club.pk)
    return {
        "host": host_session,
        "member": session_of(players[-1]),
        "club": club.get_absolute_url(),
        "grid": reverse("clubs:grid", args=[club.pk, club.seasons.get().pk]),
    }
