"""Versus at the table: the arrows, the viewer's own score and the last slide."""

from collections import Counter

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.html.drawing import arrow, commas
from games.html.text_cache import fill, fragment
from games.matches.table import words
from games.matches.table.base import Table
from games.matches.table.snapshot import GameSnapshot, Snapshot
from games.rules.board import Direction, legal_slides
from games.rules.refusals import Refusal
from games.rules.seats import SEATS, PerSeat
from games.rules.versus.turns import ACTIONS, SIDE
from games.rules.versus.views import View, slide_between

_REFUSALS = {
    "not_a_slide": _("A turn is one slide: up, right, down or left."),
    "nothing_slides": _("Nothing slides that way."),
}


class VersusTable(Table):
    page_template = "matches/versus/page.html"

    def snapshot(self, view: View, why_not_act: Refusal | None) -> GameSnapshot:
        legal = () if why_not_act else legal_slides(view.board)
        why_not = why_not_act or Refusal("nothing_slides")
        known = [view.score if seat == view.seat else None for seat in SEATS]
        return GameSnapshot(
            scores=PerSeat(*(view.scores or known)),
            slides=tuple((way, None if way in legal else why_not) for way in Direction),
            details=view,
        )

    def parts(self, snapshot: Snapshot) -> dict[str, SafeString]:
        view: View = snapshot.play.details
        if not view.history:
            return {"last_slide": fragment("matches/versus/parts/no_slide.html")}
        seat, before, action = view.history[-1]
        slid, new = slide_between(before, action, view.board)
        name = None if seat == view.seat else words.name_of(snapshot, seat)
        arrivals = Counter(slid.destinations[i] for i, tile in enumerate(before) if tile)
        row, column = divmod(new.cell, SIDE)
        drawn = fill(
            "matches/versus/parts/last_slide.html",
            direction=ACTIONS[action],
            made_cells=commas([cell for cell, tiles in arrivals.items() if tiles > 1]),
            new_cell=new.cell,
            arrow=arrow(ACTIONS[action]),
            action=words.action_by(name, action),
            made=fragment("matches/versus/parts/made.html", values=slid.fusions),
            new=fragment(
                "matches/versus/parts/new.html", value=new.value, row=row + 1, column=column + 1
            ),
        )
        return {"last_slide": drawn}

    def explain(self, refusal: Refusal) -> str | None:
        return str(_REFUSALS[refusal.code]) if refusal.code in _REFUSALS else None
