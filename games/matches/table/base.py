"""What a game adds to the table that all games share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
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
    """Those that it aims at."""


def slide_step(action: str) -> HintStep:
    return HintStep(action, str(_SLIDES[action]), f'[data-action="{action}"]')


class Table:
    """By itself it shows the seats, the clocks, the board and the end. A game overrides it."""

    page_template = "matches/table/page.html"
    ending_template = "matches/table/ending.html"

    def snapshot(self, view: Any, why_not_act: Refusal | None) -> GameSnapshot:
        """Plain data, from the viewer's view alone."""
        return GameSnapshot()

    def parts(self, snapshot: Snapshot) -> dict[str, SafeString]:
        """The game's own elements, by name. They are drawn on every action, so they can't query."""
        return {}

    def explain(self, refusal: Refusal) -> str | None:
        """The sentence for a refusal of the game's rules; None for any other."""
        return None

    def sentence_for(self, refusal: Refusal) -> str:
        """The sentence for any refusal. A game overrides `explain` rather than this."""
        return self.explain(refusal) or words.explain(refusal)

    def action_by(self, name: SafeString | None, action: str, board: Cells) -> SafeString:
        """Who did what on `board`. With no name, the reader did it."""
        sentence = _("You played {action}") if name is None else _("{name} played {action}")
        return format_html(sentence, name=name, action=action)

    def hint_steps(self, plan: Sequence[str]) -> list[HintStep]:
        """A bot's next actions, as advice to the player."""
        return [slide_step(action) for action in plan]
