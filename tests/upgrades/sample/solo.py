"""The sample's runs, their reviews, and the rounds that its players make."""

from datetime import timedelta

from django.utils import timezone

from games.records.models import Puzzle, ReplayLink, Review, TileCheck
from games.records.rankings import writer as rankings
from games.rules import daily
from games.rules.runs import from_letters
from games.solo.daily import solutions
from games.solo.models import PlayerRound, Round, Run, Weekday
from games.solo.modes import Mode, Slot
from games.solo.play import from_here, openings
from games.solo.play import writer as run_writer
from games.solo.rounds.by_players import writer as round_writer
from tests.races.racing import client_of
from tests.solo.offline.uploading import OfflineGame
from tests.solo.rounds.by_players import making

_ROUND_AND_ROUND = "ldru" * 2000


def edit_the_stock():
    Round.objects.filter(number=2).update(name="Edited", limit=99)
    Round.objects.filter(number=40).delete()
    monday = Weekday.objects.get(number=0)
    monday.limit += 5
    monday.save()


def play(player, slot, letters=_ROUND_AND_ROUND, days_ago=0):
    now = timezone.now() - timedelta(days=days_ago)
    run = openings.fresh_run(slot, player, now)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters)), now)
    return Run.objects.get(pk=run.pk)


def play_every_mode(ada, bo, guest):
    """Every mode, an undo, and runs in progress and set aside."""
    for round_ in Round.objects.all()[:3]:
        play(ada, Slot(Mode.ROUND, round_.number), round_.solution)
    play(guest, Slot(Mode.ROUND, 1))
    today = daily.day_of(timezone.now())
    for days_ago in (2, 1, 0):
        for player in (ada, bo):
            play(player, Slot(Mode.DAILY, day=today - timedelta(days_ago)), days_ago=days_ago)
    play(ada, Slot(Mode.PRACTICE, day=today - timedelta(7)))
    play(ada, Slot("round_trial", 20))
    play(ada, Slot("weekday_trial", 0))
    play(bo, Slot("tutorial", 1))
    play(bo, Slot(Mode.EASY))
    finished = play(ada, Slot(Mode.CLASSIC))
    from_here.start(finished, 20, ada, timezone.now())
    run_writer.set_aside(play(ada, Slot(Mode.CLASSIC), "ld" * 5))
    run_writer.undo(play(ada, Slot(Mode.CLASSIC), "ldru" * 5), timezone.now())
    ReplayLink.objects.create(run=finished)
    Review.ask_for(finished)


def play_other_sizes_and_coached(player):
    play(player, Slot(Mode.THREE))
    play(player, Slot(Mode.SIX), "ldru" * 10)
    run_writer.mark_coached(play(player, Slot(Mode.EASY), "ldru" * 5))
    run_writer.mark_coached(play(player, Slot(Mode.ROUND, 1), "ld"))


def play_offline(player):
    """A game begun offline, and one that went on there with the browser's tiles and isn't over."""
    client = client_of(player)
    begun_online = play(player, Slot(Mode.CLASSIC), "ldru" * 3)
    for game in (
        OfflineGame(client, Slot(Mode.THREE), player=player).circle(),
        OfflineGame(client, run=begun_online).with_own_tiles(begun_online.moves_made).circle(10),
    ):
        assert "run" in game.upload()


def have_runs_judged(player, cheat):
    """A review of a lost daily, a solution, tile checks, a puzzle and a removed score."""
    Review.ask_for(player.runs.filter(mode=Mode.DAILY, stars=0).earliest("day"))
    solutions.best_known(player.runs.filter(mode=Mode.DAILY).latest("day"), timezone.now())
    rankings.take_off(play(cheat, Slot(Mode.CLASSIC)))
    TileCheck.ask_for(player.runs.all())
    making.do_jobs()
    puzzle = Puzzle.objects.of(player).first()
    puzzle.record(puzzle.moment.better, True, daily.day_of(timezone.now()))


def make_rounds(maker, friend):
    """Returns one that is published and cleared. Another is taken down, and one is a draft."""
    drafts = [making.drafted(maker, name) for name in ("Two steps", "Rude", "Next week")]
    making.do_jobs()
    round_, rude = (round_writer.publish(maker.drafts.get(pk=each.pk)) for each in drafts[:2])
    round_writer.take_down(PlayerRound.objects.filter(pk=rude.pk))
    play(friend, round_.slot, round_.solution)
    play(maker, Slot(Mode.DRAFT_TRIAL, drafts[2].pk), "l")
    return round_
