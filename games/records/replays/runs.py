"""The frames of a run. A round's solution is shown as an unsaved run."""

from collections.abc import Iterator

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.html.drawing import arrow
from games.records.replays import words
from games.records.replays.frames import Curve, Frame
from games.rules import runs
from games.rules.runs import Position, Step
from games.solo.models import Run
from games.solo.play import history

_MOST_REPLAYED = 1_000
"""The graph of a run with more moves than this is drawn from its checkpoints."""


class RunFrames:
    def __init__(self, run: Run) -> None:
        self._run, self._terms = run, run.terms
        self.length = len(run.moves)

    @property
    def last_playable(self) -> int:
        is_over = runs.outcome(self._run.position, self._terms) is not None
        return self.length - 1 if is_over else self.length

    def between(self, first: int, last: int) -> Iterator[Frame]:
        if first == 0:
            opening = runs.opening(self._terms, self._run.seed)
            yield Frame(opening.cells, self._slots(opening, _("The opening board.")))
        for step in history.steps_between(self._run, max(0, first - 1), last):
            slots = self._slots(step.after, self._caption(step))
            yield Frame(step.after.cells, slots, step.slide.destinations, [step.tile.cell])

    def curves(self) -> list[Curve]:
        if self.length <= _MOST_REPLAYED or not self._run.pk:
            steps = history.steps_between(self._run, 0, self.length)
            return [[(0, 0), *((step.after.moves_made, step.after.score) for step in steps)]]
        checkpoints = self._run.checkpoints.filter(moves_made__lt=self.length)
        scores = checkpoints.order_by("moves_made").values_list("moves_made", "score")
        return [[(0, 0), *scores, (self.length, self._run.score)]]

    def _slots(self, position: Position, caption: str) -> dict[str, str]:
        made = position.moves_made
        coming = next(runs.from_letters(self._run.moves[made : made + 1]), None)
        slots = {
            "words": caption,
            "score": intcomma(position.score),
            "next": pgettext("next move", "None"),
        }
        if coming:
            slots["next"] = format_html("{}{}", arrow(coming.value), words.DIRECTIONS[coming])
        if goal := self._terms.goal:
            reached = min(runs.progress(position, self._terms), goal.target)
            slots["progress"] = f"{reached} / {goal.target}"
        else:
            slots["largest"] = str(max(position.cells))
        return slots

    def _caption(self, step: Step) -> str:
        sentences = [words.slid(step.direction, step.slide.fusions)]
        if step.after.moves_made == self.length:
            sentences.append(self._ending(step.after))
        if step.after.moves_made == self._run.inherited:
            sentences.append(_("The game was taken over here."))
        return " ".join(sentences)

    def _ending(self, position: Position) -> str:
        match runs.outcome(position, self._terms):
            case None:
                return _("Play stopped here.")
            case runs.Outcome.CLEARED:
                return _("Cleared!")
            case runs.Outcome.LOST if position.moves_made >= self._terms.limit:
                return _("Out of moves.")
        return _("The board is locked.")
