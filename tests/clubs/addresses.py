"""Every address under /clubs/ID/, with who may use it and what it needs."""

from django.urls import reverse

from games.clubs.urls import urlpatterns
from tests.clubs.clubs import join
from tests.clubs.events.events import set_event
from tests.clubs.leagues.leagues import set_league

HOSTS = {"host"}
MEMBERS = {"host", "member"}

ADDRESSES = {
    # The club and its members
    "club": ("get", MEMBERS),
    "members": ("get", MEMBERS),
    "leave": ("post", MEMBERS),
    "newest": ("get", HOSTS),
    "member": ("post", HOSTS),
    "hand_over": ("post", HOSTS),
    "settings": ("post", HOSTS),
    "delete": ("post", HOSTS),
    # Events
    "events": ("get", MEMBERS),
    "event": ("get", MEMBERS),
    "enter": ("post", MEMBERS),
    "new_event": ("post", HOSTS),
    "change_event": ("post", HOSTS),
    "count_daily": ("post", HOSTS),
    # Seasons
    "season": ("get", MEMBERS),
    "edit_season": ("post", HOSTS),
    "next_season": ("post", HOSTS),
    "delete_season": ("post", HOSTS),
    "grid": ("get", HOSTS),
    "spreadsheet": ("get", HOSTS),
    "projector": ("get", HOSTS),
    # Leagues
    "league_matches": ("get", MEMBERS),
    "enter_league": ("post", MEMBERS),
    "leave_league": ("post", MEMBERS),
    "play_in_league": ("post", MEMBERS),
    "drop_league_request": ("post", MEMBERS),
    "add_to_league": ("post", HOSTS),
    "take_out_of_league": ("post", HOSTS),
}
"""For each name, a method that it takes and who is let in."""


def furnish(host):
    """Give a club one of each thing that an address can name, and return the ids by parameter."""
    club = host.club
    ids = {"club_id": club.pk}
    # The club and its members
    ids["member_id"] = join(club, "Someone").pk
    # Events
    ids |= {"event_id": set_event(host, "open_race").pk, "kind": "round"}
    # Seasons
    ids["season_id"] = club.seasons.get().pk
    # Leagues
    ids["league_id"] = set_league(host).pk
    return ids


def parameters_by_name():
    named = {pattern.name: set(pattern.pattern.regex.groupindex) for pattern in urlpatterns}
    return {name: parameters for name, parameters in named.items() if "club_id" in parameters}


def path_of(name, ids):
    return reverse(f"clubs:{name}", kwargs={key: ids[key] for key in parameters_by_name()[name]})


def every_path(host):
    ids = furnish(host)
    ways_in = ["/clubs/", "/clubs/join/", "/CLUBS", "/CLUBS/abcd", host.club.join_path]
    board = reverse("clubs:round", args=[set_event(host, "round").pk])
    return [*ways_in, board, *(path_of(name, ids) for name in ADDRESSES)]
