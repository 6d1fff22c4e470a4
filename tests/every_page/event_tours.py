"""The tour of a club's events."""

from games.clubs.events import daily, results, writer
from games.clubs.models import Attempt
from games.clubs.models.events import LONGEST_EVENT_NAME
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.every_page.tours import long_named, tour


@tour("clubs:events clubs:event clubs:new_event clubs:change_event clubs:round")
def club_events(visitor):
    host = start_club(long_named())
    club, member = host.club, join(host.club, "M" * 30)
    homework = set_event(host, "round", name="W" * LONGEST_EVENT_NAME)
    race = set_event(host, "open_race")
    results.add(race, Attempt(member.pk, 12_345))
    writer.close(race)
    set_event(host, "live_race")
    daily.set_counting(club.pk, True)
    visitor.arrive(host.player)
    visitor.open("clubs:new_event", club.pk, "round")
    visitor.open("clubs:change_event", club.pk, homework.pk)
    visitor.open("clubs:event", club.pk, race.pk)
    visitor.arrive(member.player)
    visitor.open("clubs:events", club.pk)
    visitor.open("clubs:round", homework.pk)
