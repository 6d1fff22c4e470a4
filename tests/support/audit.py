"""Checks that any site's stored games must pass, even after a crash, an upgrade or a restore."""

from collections import Counter

from django.apps import apps

from games.matches import state
from games.matches.models import Match, Seat
from games.matches.ratings.models import START, Rating, RatingChange
from games.rules.results import Reason
from games.rules.runs import Outcome, opening, outcome, replay
from games.solo.models import Run
from games.solo.modes import Mode

_NOT_COMPARED = {"realtime.Heartbeat", "realtime.Server", "realtime.Connection"}


def every_row():
    """Everything that is stored, except the rows that say which servers and sockets are up."""
    return {
        model._meta.label: {row.pop("pk"): row for row in model._base_manager.values("pk", *fields)}
        for model in apps.get_models(include_auto_created=True)
        if model._meta.label not in _NOT_COMPARED
        for fields in [[field.attname for field in model._meta.concrete_fields]]
    }


def assert_games_replay():
    for run in Run.objects.all():
        positions = [opening(run.terms, run.seed)]
        positions += [step.after for step in replay(run.moves, run.terms, run.seed)]
        assert positions[-1] == run.position, f"Run {run.pk}"
        for checkpoint in run.checkpoints.all():
            assert checkpoint.position == positions[checkpoint.moves_made], f"Run {run.pk}"
        if ending := outcome(run.position, run.terms):
            assert run.ending == ending, f"Run {run.pk}"
    for match in Match.objects.all():
        positions = [match.opening, *(step.position for step in match.replay())]
        assert (positions[-1], len(positions) - 1) == (match.position, match.version), match
        clocks = [match.opening_clocks, *(step.clocks for step in match.replay())]
        assert list(clocks[-1]) == match.state["clocks"], match
        current = state.load(match.state)
        for seat in match.seats.exclude(player=None):
            assert seat.awaited == bool(current.waiting_for(seat.number)), match
        if result := match.position.result:
            assert (match.reason, match.winner) == (result.reason.value, result.winner), match


def assert_awarded_once():
    for run in Run.objects.all():
        earned = run.terms.stars(run.moves_made) if run.ending == Outcome.CLEARED else 0
        assert run.stars == earned, f"Run {run.pk}"
    attempts = Counter(Run.objects.filter(mode=Mode.DAILY).values_list("player", "day"))
    assert set(attempts.values()) <= {1}

    decided = Match.objects.filter(rated=True).exclude(reason__in=["", Reason.CALLED_OFF])
    seated = decided.filter(seats__player__isnull=False).values_list("pk", "seats__player")
    early_wins = Seat.objects.filter(match__ended_early=True, outcome="won")
    moved = set(seated) - set(early_wins.values_list("match", "player"))
    assert sorted(RatingChange.objects.values_list("match", "player")) == sorted(moved)
    for rating in Rating.objects.all():
        changes = list(rating.player.rating_changes.filter(game=rating.game).order_by("number"))
        path = [START, *(change.after for change in changes)]
        assert [change.before for change in changes] == path[:-1]
        assert (rating.shown, rating.matches) == (path[-1], len(changes))
