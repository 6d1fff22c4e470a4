"""The frames of a run as its player sees them once it is reviewed: with a mark for each move."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.coach.review import Mark, Summary
from games.records.replays.frames import Curve, Frame
from games.records.replays.runs import RunFrames
from games.records.replays.words import DIRECTIONS
from games.solo.models import Run

_VERDICTS = {
    # Translators: In a replay, these judge the next move. "better" names a move, such as "Left".
    Mark.FORCED: _("Next: the only move."),
    Mark.BEST: _("Next: the best move."),
    Mark.GOOD: _("Next: a good move. %(better)s is best."),
    Mark.INACCURACY: _("Next: an inaccuracy. %(better)s is better."),
    Mark.MISTAKE: _("Next: a mistake. %(better)s is better."),
    Mark.BLUNDER: _("Next: a blunder. %(better)s is better."),
}
_LOST = _("Next: the losing move. %(better)s is better.")
_MOST_TICKS = 100


class ReviewedRunFrames(RunFrames):
    def __init__(self, run: Run, summary: Summary) -> None:
        super().__init__(run)
        self._summary = summary
        marks = enumerate(summary.marks, summary.start)
        self._flagged = [made for made, mark in marks if mark in (Mark.MISTAKE, Mark.BLUNDER)]

    def between(self, first: int, last: int) -> Iterator[Frame]:
        for made, frame in enumerate(super().between(first, last), first):
            words = format_html("{} {}", frame.slots["words"], self._verdict(made))
            yield frame._replace(slots=frame.slots | {"words": words}, turns=self._around(made))

    def curves(self) -> list[Curve]:
        return [self._summary.outlook]

    def ticks(self) -> list[int]:
        """The frames before flagged moves, for the graph. Of those that would overlap, only one."""
        return list({made * _MOST_TICKS // self.length: made for made in self._flagged}.values())

    def _verdict(self, made: int) -> str:
        if not (verdict := self._summary.verdict(made)):
            return ""
        mark, better = verdict
        sentence = _LOST if made == self._summary.lost_at else _VERDICTS[mark]
        words = sentence % {"better": DIRECTIONS[better]}
        return format_html('<span data-mark="{}">{}</span>', mark.name.lower(), words)

    def _around(self, made: int) -> tuple[int, int]:
        """The frames before the previous and the next flagged move, or else the game's two ends."""
        earlier, later = bisect_left(self._flagged, made), bisect_right(self._flagged, made)
        return (
            self._flagged[earlier - 1] if earlier else 0,
            self._flagged[later] if later < len(self._flagged) else self.length,
        )
