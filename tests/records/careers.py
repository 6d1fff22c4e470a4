"""Results in a known state, ended by the real writers."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from accounts.models import Player
from games.matches.play import changes
from games.matches.ratings.models import OPPONENTS_TO_RANK, Rating
from games.records.models.rankings import Band, Entry, Kind, Ranking
from games.records.rankings import standings
from games.records.rankings.results import open_rankings
from games.records.rankings.writer import rebuild
from games.rules import daily
from games.solo.models import Ending
from games.solo.modes import Mode, Slot
from games.solo.play import openings, writer
from tests.matches.tables import begin, do, play, stored

CLASSIC = Ranking(Kind.CLASSIC)
LONG_DAILY = replace(daily.WEEK[0], limit=110, two_stars=20, three_stars=38)


def account(name):
    return Player.objects.create_user(name)


def ended(player, slot, ending, **fields):
    return _end(openings.fresh_run(slot, player, timezone.now()), ending, **fields)


def _end(run, ending, **fields):
    vars(run).update({"largest_tile": 128, "moves_made": 1} | fields)
    run.save()
    writer.finish(run, ending, timezone.now())
    return run


def scored(player, score, mode=Mode.CLASSIC, **fields):
    return ended(player, Slot(mode), Ending.OVER, score=score, **fields)


def attempted(player, moves=None):
    """Today's daily, cleared in so many moves, or lost."""
    slot = Slot(Mode.DAILY, day=daily.day_of(timezone.now()))
    ending = Ending.CLEARED if moves else Ending.LOST
    # The date's own board would take a search to choose.
    run = openings.unsaved_run(slot, LONG_DAILY, "a daily's seed", timezone.now())
    run.player = player
    return _end(run, ending, moves_made=moves or 40)


def qualify(*players, game="ex"):
    """As if each had met enough opponents for a place in the rankings."""
    enough = {"opponents": OPPONENTS_TO_RANK}
    for player in players:
        Rating.objects.get_or_create(player=player, game=game, defaults=enough)


def duel(winner, loser, **options):
    """A match that is long enough to count in full. If it is rated, both then have a place."""
    match = begin(winner, loser, **{"rated": True} | options)
    if match.rated:
        qualify(winner, loser)
    play(match, *["end"] * 12)
    do(match, changes.resign, 1)
    return stored(match)


def listed(ranking=CLASSIC):
    """The ranking as shown, which must be what working it out from nothing gives."""
    assert_in_step()
    return [(s.place, s.name, s.value) for s in standings.leaders(ranking)]


def assert_in_step():
    def rows(keys):
        entries = Entry.objects.filter(ranking__in=keys)
        bands = Band.objects.filter(ranking__in=keys)
        return (
            set(entries.values_list("ranking", "player", "value", "run")),
            set(bands.values_list("ranking", "floor").annotate(n=Sum("entries")).exclude(n=0)),
        )

    keys = [ranking.key for ranking in open_rankings(timezone.now())]
    kept = rows(keys)
    with transaction.atomic():
        rebuild()
        assert rows(keys) == kept
        transaction.set_rollback(True)
