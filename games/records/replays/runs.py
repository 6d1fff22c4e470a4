"""The frames of a solo game."""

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
from games.rules.terms import Terms
from games.solo.models import Run
from games.solo.play import history

_MOST_REPLAYED = 1_000
"""The graph of a longer run is drawn through its checkpoints."""


class SoloReel:
    """Moves that are played from the opening whenever they are wanted, as a solution's are."""

    def __init__(self, terms: Terms, seed: str, letters: str) -> None:
        self._terms, self._seed, self._letters = terms, seed, letters
        self.length = len(letters)

    @property
    def last_playable(self) -> int:
        return self.length - bool(runs.outcome(self._end(), self._terms))

    def frames(self, first: int, last: int) -> Iterator[Frame]:
        if first == 0:
            opening = runs.opening(self._terms, self._seed)
            yield Frame(opening.cells, self._slots(opening, _("The opening board.")))
        for step in self._steps(max(0, first - 1), last):
            slots = self._slots(step.after, self._caption(step))
            yield Frame(step.after.cells, slots, step.slide.destinations, [step.tile.cell])

    def curves(self) -> list[Curve]:
        positions = (step.after for step in self._steps(0, self.length))
        return [[(0, 0), *((position.moves_made, position.score) for position in positions)]]

    def _end(self) -> Position:
        return self._steps(0, self.length)[-1].after

    def _steps(self, start: int, stop: int) -> list[Step]:
        return list(runs.replay(self._letters[:stop], self._terms, self._seed))[start:]

    def _slots(self, position: Position, caption: str) -> dict[str, str]:
        made = position.moves_made
        coming = next(runs.from_letters(self._letters[made : made + 1]), None)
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
        caption = words.slid(step.direction, step.slide.fusions)
        is_last = step.after.moves_made == self.length
        return f"{caption} {self._ending(step.after)}" if is_last else caption

    def _ending(self, position: Position) -> str:
        match runs.outcome(position, self._terms):
            case None:
                return _("Play stopped here.")
            case runs.Outcome.CLEARED:
                return _("Cleared!")
            case runs.Outcome.LOST if position.moves_made >= self._terms.limit:
                return _("Out of moves.")
        return _("The board is locked.")


class RunReel(SoloReel):
    """A stored run. Its checkpoints make any stretch as cheap as the first."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.terms, run.seed, run.moves)
        self._run = run

    def curves(self) -> list[Curve]:
        if self.length <= _MOST_REPLAYED:
            return super().curves()
        checkpoints = self._run.checkpoints.filter(moves_made__lt=self.length)
        scores = checkpoints.order_by("moves_made").values_list("moves_made", "score")
        return [[(0, 0), *scores, (self.length, self._run.score)]]

    def _caption(self, step: Step) -> str:
        caption = super()._caption(step)
        if step.after.moves_made == self._run.inherited:
            return " ".join([caption, _("The game was taken over here.")])
        return caption

    def _end(self) -> Position:
        return self._run.position

    def _steps(self, start: int, stop: int) -> list[Step]:
        return history.steps_between(self._run, start, stop)
