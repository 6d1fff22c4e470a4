"""The tours of a club's seasons and leagues."""

from accounts.names import LONGEST_NAME
from games.clubs.leagues import fixtures
from games.clubs.models import Member
from tests.clubs.clubs import join, start_club
from tests.clubs.leagues.leagues import beat, meet, set_league
from tests.clubs.seasons.scoring import scored
from tests.every_page.tours import long_named, tour


@tour("clubs:season clubs:edit_season clubs:next_season clubs:grid clubs:projector")
def seasons(visitor):
    host = start_club(long_named())
    club, season = host.club, host.club.seasons.get()
    names = (f"Member {number}" for number in range(40))
    people = [host, *Member.objects.bulk_create(Member(club=club, name=name) for name in names)]
    for _ in range(8):
        scored(club, {member: 1000 * member.pk for member in people[:3]})
    visitor.arrive(host.player)
    for page in ("season", "next_season", "edit_season", "grid"):
        visitor.open(f"clubs:{page}", club.pk, season.pk)
    visitor.open("clubs:projector", club.pk)


@tour("clubs:event")
def league(visitor):
    host = start_club(long_named())
    people = [join(host.club, name) for name in ("Ann", "Bob", "Cy", "M" * LONGEST_NAME, "Ed")]
    league = set_league(host, host, *people[:4], minutes=5)
    beat(league, host, people[0])
    fixtures.play(league, people[3].pk, host.pk)
    meet(league, people[0], people[1])
    visitor.arrive(host.player)
    visitor.open("clubs:event", host.club_id, league.pk)
    visitor.open("clubs:new_event", host.club_id, "league")
