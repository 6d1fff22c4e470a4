"""What a game adds to the table that all games share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from games.matches.table import words
from games.matches.table.snapshot import GameSnapshot, Snapshot
from games.rules.board import Cells
from games.rules.refusals import Refusal

_SLIDES = {
    "slide up": gettext_lazy("Slide up"),
    "slide right": gettext_lazy("Slide right"),
    "slide down": gettext_lazy("Slide down"),
    "slide left": gettext_lazy("Slide left"),
}


class HintStep(NamedTuple):
    action: str
    text: str
    control: str
    """The selector of the button that takes the action."""
    cells: tuple[int, ...] = ()
    """The cells that the action is aimed at."""


def slide_step(action: str) -> HintStep:
    return HintStep(action, str(_SLIDES[action]), f'[data-action="{action}"]')


class Table:
    """A game subclasses this. The seats, the clocks, the board and the end screen are shared."""

    page_template = "matches/table/page.html"
    ending_template = "matches/table/ending.html"

    def snapshot(self, view: Any, why_not_act: Refusal | None) -> GameSnapshot:
        """What the viewer may see of the game, as plain data. It comes from `view` alone."""
        return GameSnapshot()

    def parts(self, snapshot: Snapshot) -> dict[str, SafeString]:
        """The game's own elements, by name. They are drawn after each action, so must not query."""
        return {}

    def explain(self, refusal: Refusal) -> str | None:
        """The sentence for one of the game's own refusals, or None for any other refusal."""
        return None

    def sentence_for(self, refusal: Refusal) -> str:
        """The sentence for any refusal. A game overrides `explain` rather than this."""
        return self.explain(refusal) or words.explain(refusal)

    def action_by(self, name: SafeString | None, action: str, board: Cells) -> SafeString:
        """Who did what on `board`. With no name, the reader did it."""
        return words.action_by(name, action)

    def hint_steps(self, plan: Sequence[str]) -> list[HintStep]:
        """A bot's next actions, as advice to the player."""
        return [slide_step(action) for action in plan]
