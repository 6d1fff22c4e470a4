"""What a browser keeps about its player, so that offline they can go on from where they are."""

from datetime import datetime
from typing import Any

from django.db.models import Q
from django.template.loader import render_to_string

from accounts.models import Player
from games.rules import daily
from games.rules.runs import tile_after
from games.solo import progress
from games.solo.daily import panel
from games.solo.models import Run, queries
from games.solo.modes import Mode, Slot, endless_modes
from games.solo.offline import boards, pages
from games.solo.play import history, lookahead

UNDO_MOVES = 32
"""How many of the moves that were made online a browser can undo without the server."""


def of(player: Player | None, now: datetime) -> dict[str, Any]:
    """Slots are named by their addresses."""
    runs = list(_runs_to_resume(player, now))
    stars, rounds = progress.stars_by_round(player), pages.round_slots()
    last_open = progress.last_open_round(player, stars, (slot.number for slot in rounds))
    return {
        "rounds": [slot.url for slot in rounds],
        "openRounds": sum(slot.number <= last_open for slot in rounds),
        "stars": {slot.url: stars[slot.number] for slot in rounds if slot.number in stars},
        "best": _best_scores(player, runs) if player else {},
        "daily": _daily(player, now),
        "runs": [_run(run) for run in runs],
    }


def _runs_to_resume(player: Player | None, now: datetime) -> list[Run]:
    """Those in progress, and today's attempt even if it has ended."""
    in_progress = Q(mode__in=[*endless_modes(), Mode.ROUND], finished_at=None, is_set_aside=False)
    attempt = Q(mode=Mode.DAILY, day=daily.day_of(now))
    return list(progress.runs_of(player).filter(in_progress | attempt))


def _best_scores(player: Player, runs: list[Run]) -> dict[str, int]:
    """They leave out the runs in progress, since an undo can still take those scores away."""
    in_progress = {run.mode: run.pk for run in runs}
    return {
        Slot(mode).url: queries.best_score(player.pk, mode, without=in_progress.get(mode))
        for mode in endless_modes()
    }


def _daily(player: Player | None, now: datetime) -> dict[str, Any]:
    """The streak and its panel as they are, and as they will be once today's attempt has ended."""
    today = daily.day_of(now)
    before = panel.context(player, now)
    after = panel.context(player, now, as_if_played=True)
    return {
        "slot": Slot(Mode.DAILY, day=today).url,
        "secondsLeft": before["seconds_to_next"],
        **{
            name: {"streak": shown["streak"], "html": _panel(shown)}
            for name, shown in (("before", before), ("after", after))
        },
    }


def _panel(context: dict[str, Any]) -> str:
    return render_to_string("solo/daily/panel.html", context | {"run": Run(day=context["today"])})


def _run(run: Run) -> dict[str, Any]:
    """It has the tiles that the run's page would show, and never the run's own seed."""
    first = max(0, run.moves_made - UNDO_MOVES) if run.is_endless else run.moves_made
    start = history.position_after(run, first) if run.is_endless else run.position
    past = [tile_after(made, run.terms, run.seed) for made in range(first, run.moves_made)]
    return {
        "slot": run.slot.url,
        "id": str(run.pk),
        "version": run.version,
        "start": boards.as_played(run, start),
        "moves": run.moves[first:] if run.is_endless else "",
        "now": boards.as_played(run, run.position),
        "tiles": lookahead.as_text(past + lookahead.coming_tiles(run)),
        "later": run.terms.browser_tiles and run.terms.browser_tiles._asdict(),
        "playedMs": run.played_ms,
    }
