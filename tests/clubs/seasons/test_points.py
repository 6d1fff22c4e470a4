"""Points and stored tables."""

import io
import random
from contextlib import suppress
from functools import partial

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from accounts.signals import guest_merging
from games.clubs.events import results
from games.clubs.events import writer as events
from games.clubs.leagues import entrants
from games.clubs.members import writer as members
from games.clubs.models import Attempt, Fixture, Member, Result, Season, Stage, Standing
from games.clubs.seasons import dates, points
from games.rules.leagues import records
from games.rules.refusals import Refused
from tests.clubs.clubs import join
from tests.clubs.leagues.leagues import beat, meet, set_league
from tests.clubs.seasons.scoring import scored, stored_tables
from tests.matches.lobbies import at_once


def points_of(*people):
    return [member.standings.get().points for member in people]


def test_points_are_provisional_until_all_have_played_and_events_add_up(club):
    ann, bob, cy = (join(club, name) for name in ("Ann", "Bob", "Cy"))
    event = scored(club, {ann: 50})
    assert points_of(ann) == [10]
    results.add(event, Attempt(bob.pk, 90))
    assert points_of(ann, bob) == [5, 10]
    results.add(event, Attempt(cy.pk, 50))
    assert points_of(ann, bob, cy) == [5, 10, 5]
    scored(club, {ann: 8, cy: 4})
    assert points_of(ann, bob, cy) == [15, 10, 10]


def test_the_last_of_a_big_field_has_played_for_no_points_and_costs_no_more_queries(club):
    field = Member.objects.bulk_create(Member(club=club, name=f"M{n}") for n in range(499))
    small, big = scored(club, {field[0]: 5}), scored(club)
    Result.objects.bulk_create(Result(event=big, member=m, score=m.pk) for m in field[:-1])
    points.recount(club.pk)
    counts = []
    for event in (small, big):
        with CaptureQueriesContext(connection) as queries:
            results.add(event, Attempt(field[-1].pk, 0))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert Standing.objects.values_list("points", "played").get(member=field[-1]) == (5, 2)


def test_leaving_removal_and_deletion_leave_the_others_their_points(club):
    *others, left, removed, deleted = people = [join(club, name) for name in "ABCDE"]
    scored(club, {member: member.pk for member in people})
    members.leave(left)
    members.remove(removed)
    deleted.player.delete()
    call_command("rebuild_seasons", stdout=io.StringIO())
    assert points_of(*others) == [2, 4]


class Term:
    """Does to a club, by chance, all that can change its tables."""

    def __init__(self, host, seed):
        self.host, self.club, self.chance = host, host.club, random.Random(seed)
        people = [join(self.club, name) for name in "ABCDEF"]
        self.events, self.league = [scored(self.club)], set_league(host, *people)

    def step(self):
        present = self.club.members.present().exclude(pk=self.host.pk).order_by("pk")
        if len(present) < 4:
            return entrants.enter(self.league, join(self.club, "New").pk)
        one, other = self.chance.sample(list(present), 2)
        event = self.chance.choice(self.events)
        play = partial(results.add, event, Attempt(one.pk, self.chance.randrange(4)))
        return self.chance.choice(
            [
                *[play] * 8,
                *[partial(beat, self.league, one, other)] * 5,
                partial(meet, self.league, one, other),
                partial(members.leave, one),
                partial(members.remove, one),
                partial(members.hand_over, one, other),
                partial(self.log_in, one.player, other.player),
                one.player.delete,
                lambda: self.events.append(scored(self.club)),
                partial(self.cancel, event),
                self.start_season,
            ]
        )()

    def log_in(self, guest, account):
        guest_merging.send(Player, guest=guest, player=account)
        guest.delete()

    def cancel(self, event):
        events.cancel(event)
        self.events[self.events.index(event)] = scored(self.club)

    def start_season(self):
        season = Season(club=self.club, number=self.club.seasons.count() + 1)
        dates.save(season, "", timezone.localdate(), None)


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(3, 12))]
)
def test_whatever_happens_the_tables_are_what_a_rebuild_gives(host, seed):
    term = Term(host, seed)
    for _ in range(45):
        with suppress(Refused):
            term.step()
        kept = stored_tables(host.club)
        Result.objects.update(points=0)
        Standing.objects.all().delete()
        points.rebuild()
        assert stored_tables(host.club) == kept
    table = records(each.played for each in Fixture.objects.filter(stage=Stage.PLAYED))
    named = term.league.entrants.filter(pk__in=table).exclude(member=None)
    due = {entrant.member_id: table[entrant.pk].points for entrant in named}
    assert dict(term.league.event.results.values_list("member", "score")) == due
    assert kept


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_members_who_finish_at_once_all_get_their_points(club):
    people, event = [join(club, name) for name in "ABCDE"], scored(club)
    at_once(*(partial(results.add, event, Attempt(member.pk, member.pk)) for member in people))
    assert points_of(*people) == [2, 4, 6, 8, 10]
