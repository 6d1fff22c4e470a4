"""The table, the grid, the projector and the spreadsheet."""

import io
import re

import openpyxl
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.clubs.members import writer
from games.clubs.models import Club, Member, Result
from games.clubs.seasons import points
from tests.clubs.clubs import join
from tests.clubs.leagues.leagues import set_league
from tests.clubs.seasons.scoring import scored, shown_table
from tests.matches.lobbies import client_of
from tests.solo.playing import finished_run


def fill(club, members, events):
    field = Member.objects.bulk_create(Member(club=club, name=f"M{n:03}") for n in range(members))
    for _ in range(events):
        event = scored(club)
        Result.objects.bulk_create(Result(event=event, member=m, score=m.pk) for m in field)
    points.recount(club.pk)


def page_of(club, name):
    return reverse(f"clubs:{name}", args=[club.pk, club.seasons.get().pk])


def test_the_table_has_everyone_as_text_and_no_name_of_those_who_went(host, club, hosting):
    ann, rude, idle = (join(club, name) for name in ("<i>Ann", "Rude", "Idle"))
    scored(club, {ann: 4, rude: 8})
    writer.remove(rude)
    writer.leave(idle)
    rows = [("Former member", 10), ("&lt;i&gt;Ann", 5), (host.name, 0)]
    for path in (club.get_absolute_url(), reverse("clubs:projector", args=[club.pk])):
        assert shown_table(hosting, path) == rows
    grid = hosting.get(page_of(club, "grid")).text
    assert "&lt;i&gt;Ann" in grid
    assert "Rude" not in grid
    assert "still open can change" in hosting.get(club.get_absolute_url()).text


def test_a_big_club_shows_the_top_and_the_viewer_and_has_the_rest_a_tap_away(club):
    fill(club, 60, 1)
    client = client_of(join(club, "Zoe").player)
    whole = shown_table(client, page_of(club, "season"))
    assert len(whole) == 62
    assert shown_table(client, club.get_absolute_url()) == [*whole[:10], ("Zoe", 0)]
    assert page_of(club, "season") in client.get(club.get_absolute_url()).text


def test_the_grid_reaches_every_result_and_links_to_its_replay(host, club, hosting):
    fill(club, 40, 9)
    run = finished_run(host.player)
    Result.objects.filter(pk=Result.objects.earliest("pk").pk).update(run=run)
    queries = [{"page": page, "events": events} for page in (1, 2) for events in (1, 2)]
    pages = "".join(hosting.get(page_of(club, "grid"), query).text for query in queries)
    links = re.findall(r'<td><a href="(.*?)"', pages)
    assert len(links) == 40 * 9
    assert links.count(reverse("records:run_replay", args=[run.pk])) == 1
    found = hosting.get(page_of(club, "grid"), {"name": " m039 "}).text
    assert re.findall(r"<bdi>(M\d+)", found) == ["M039"]


def test_the_number_of_queries_does_not_grow_with_the_club(host, club, hosting):
    paths = [club.get_absolute_url(), reverse("clubs:projector", args=[club.pk])]
    paths += [page_of(club, name) for name in ("season", "grid", "spreadsheet")]

    def counts():
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert hosting.get(path).status_code == 200
            yield len(queries)

    fill(club, 2, 1)
    set_league(host)
    list(counts())
    small = list(counts())
    fill(club, 50, 12)
    set_league(host)
    assert list(counts()) == small


def test_the_projector_is_sent_only_what_has_changed(club, hosting):
    page = hosting.get(reverse("clubs:projector", args=[club.pk])).text
    assert club.join_path in page
    [poll] = re.findall(r'hx-get="(.*?shown=.*?)"', page)
    assert hosting.get(poll).status_code == 204
    scored(club, {join(club, "Ann"): 4}, name="Friday race")
    assert shown_table(hosting, poll)[0] == ("Ann", 10)
    assert "Friday race" in hosting.get(poll).text


def test_what_people_typed_stays_text_in_the_spreadsheet(host, club, hosting):
    typed = ["=1+1", "007", "<r>x</r>"]
    people = [join(club, name) for name in typed]
    scored(club, zip(people, (30, 2000, 10), strict=True), name="=SUM(A1)")
    scored(club, {people[0]: 0}, kind="round", name="{=1}")
    Club.objects.update(name='7b "\u202e/\\\r\n Ü')
    reply = hosting.get(page_of(club, "spreadsheet"))
    assert reply["Content-Disposition"].endswith("''7b%20%C3%9C%20Season%201.xlsx")
    book = openpyxl.load_workbook(io.BytesIO(reply.content))
    assert list(book["Points"].values) == [
        ("Place", "Name", "Points", "Events", "1. =SUM(A1)", "2. {=1}"),
        (1, "=1+1", 17, 2, 7, 10),
        (2, "007", 10, 1, 10, None),
        (3, "<r>x</r>", 3, 1, 3, None),
        (None, host.name, 0, 0, None, None),
    ]
    assert list(book["Scores"].values)[1:3] == [("=1+1", 30, "Not cleared"), ("007", 2000, None)]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
