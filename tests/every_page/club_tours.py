"""The tour of joining a club and of looking after its members."""

from games.clubs.members import writer
from games.clubs.models.members import LONGEST_CLUB_NAME
from tests.clubs.clubs import join, start_club
from tests.every_page.tours import long_named, tour


@tour(
    "clubs:front clubs:by_code clubs:join clubs:club clubs:members clubs:member clubs:hand_over "
    "clubs:leave clubs:settings clubs:delete"
)
def club_members(visitor):
    host = start_club(long_named(), "W" * LONGEST_CLUB_NAME)
    club = host.club
    member = join(club, "M" * 30)
    writer.remove(join(club, "Rude"))
    visitor.arrive()
    visitor.open("clubs:by_code")
    visitor.open("clubs:join", club.key)
    visitor.arrive(host.player)
    for route in ("home", "clubs:front"):
        visitor.open(route)
    for page in ("club", "members", "hand_over", "leave", "settings", "delete"):
        visitor.open(f"clubs:{page}", club.pk)
    visitor.open("clubs:member", club.pk, member.pk)
