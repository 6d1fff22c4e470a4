"""Who may watch what."""

from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.matches.models import Match
from games.races import access as races
from games.records.models import ReplayLink
from games.records.rankings.standings import is_ranked
from games.records.signals import Listing, find_listing
from games.rules import daily
from games.solo.models import Run
from games.solo.modes import unrecorded_modes


def is_own(run: Run, viewer: Player | None) -> bool:
    return viewer is not None and run.player_id == viewer.pk


def game_at(viewer: Player | None, **address: str) -> Run | Match:
    """The game that an address names by its `run_id`, `match_id` or a link's `token`."""
    if "token" in address:
        return _linked_game(address["token"])
    if "run_id" in address:
        return _watchable_run(address["run_id"], viewer)
    match = _finished_match(address["match_id"])
    if not match.is_open_to(viewer):
        raise PermissionDenied(
            _("This match is private. If it is yours, log in. If not, ask a player for a link.")
        )
    return match


def withheld_until(run: Run, viewer: Player | None = None) -> datetime | None:
    """Others can't watch a run while its tiles can count for them."""
    slot = run.origin.slot if run.origin else run.slot
    if day := slot.day:
        return None if daily.is_archived(day, timezone.now()) else daily.counts_until(day)
    if run.terms.goal:
        return slot.solo_mode.secret_until(slot, viewer)
    return races.withheld_until(run, viewer)


def listing_of(run: Run, viewer: Player | None) -> Listing | None:
    """How another app, such as a club, shows someone else's run to this viewer."""
    if viewer is None or is_own(run, viewer):
        return None
    answers: list[tuple[Any, Any]] = find_listing.send(Run, run=run, viewer=viewer)
    return next((each for _receiver, each in answers if each), None)


def _linked_game(token: str) -> Run | Match:
    link = get_object_or_404(ReplayLink.objects.select_related("run__player"), token=token)
    if link.match_id:
        return _finished_match(link.match_id)
    if not (link.run and link.run.player.is_active):
        raise Http404
    return link.run


def _watchable_run(run_id: str, viewer: Player | None) -> Run:
    """A finished run of the viewer's own, one on the rankings, or in a race or club of theirs."""
    runs = Run.objects.exclude(mode__in=unrecorded_modes()).select_related("player")
    run = get_object_or_404(runs, pk=run_id)
    if not (
        is_own(run, viewer)
        or _is_public(run, viewer)
        or races.may_watch(run, viewer)
        or listing_of(run, viewer)
    ):
        raise PermissionDenied(
            _("This game is private. If it is yours, log in. If not, ask its player for a link.")
        )
    if not run.finished_at:
        raise PermissionDenied(_("This game isn’t finished yet."))
    if run.deadline is not None:
        raise PermissionDenied(
            _("Others are still racing on these tiles. Replays open at the end.")
        )
    return run


def _is_public(run: Run, viewer: Player | None) -> bool:
    is_moderator = viewer is not None and viewer.has_perm("records.change_entry")
    # Dailies have entries too, but only for the histogram, which names nobody.
    return (run.is_endless and is_ranked(run)) or (is_moderator and hasattr(run, "removal"))


def _finished_match(match_id: str) -> Match:
    match = get_object_or_404(Match.objects.for_lists().defer(None), pk=match_id)
    if not match.ended_at:
        raise PermissionDenied(_("This match is still being played. Its replay opens at the end."))
    return match
