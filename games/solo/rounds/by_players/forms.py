"""The fields of the editor for players. They refuse only what a draft can't store."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import TitleField
from games.coach.rounds.proposals import MOST_MOVES
from games.rules.board import LARGEST_TILE, side_of
from games.rules.goals import GoalKind
from games.rules.validation import LOWEST_LIMIT
from games.solo import notation
from games.solo.models import Draft, PlayerRound
from games.solo.models.terms import HIGHEST_COUNT, ROUND_SIDES
from games.solo.rounds.editor.checks import MARKS
from games.solo.rounds.editor.pasting import read_opening

_GOALS = {
    GoalKind.TILE.value: _("Build a tile"),
    GoalKind.SCORE.value: _("Score points"),
    GoalKind.TILES.value: _("Have several equal tiles at once"),
    GoalKind.MERGES.value: _("Merge a certain pair several times"),
    GoalKind.COMBO.value: _("Make combos: two merges in one move"),
}
_TILES = [(2**rank, str(2**rank)) for rank in range(1, LARGEST_TILE.bit_length())]


def _number(label: Any, least: int, most: int) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, required=False, widget=widget
    )


class DraftForm(forms.Form):
    side = forms.TypedChoiceField(
        choices=[(side, side) for side in ROUND_SIDES], coerce=int, widget=forms.HiddenInput
    )
    # Not stripped: a spreadsheet pastes an empty first or last cell as a bare tab.
    opening = forms.CharField(
        label=_("Paste a board"),
        help_text=_(
            "Row by row, with 0 or a dot for an empty cell. Cells from a spreadsheet or a Markdown "
            "table work too."
        ),
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "autocapitalize": "off"}),
        required=False,
        strip=False,
    )
    goal_kind = forms.ChoiceField(label=_("Goal"), choices=_GOALS)
    goal_tile = forms.TypedChoiceField(label=_("Tile"), choices=_TILES, coerce=int, required=False)
    goal_count = _number(_("How many"), 0, HIGHEST_COUNT)
    name = TitleField(label=_("Name of the round"), max_length=40, required=False)
    idea = TitleField(label=_("A clue for players (optional)"), max_length=120, required=False)
    limit = _number(_("Move limit"), LOWEST_LIMIT, MOST_MOVES)
    two_stars = _number(_("Moves left for two stars"), 1, MOST_MOVES)
    three_stars = _number(_("Moves left for three stars"), 1, MOST_MOVES)

    def __init__(self, data: Any, source: Draft | PlayerRound) -> None:
        initial = {name: getattr(source, name) or None for name in self.base_fields}
        initial["opening"] = notation.write_board(source.terms.opening)
        initial["goal_tile"] = source.goal_tile or 64
        super().__init__(data, initial=initial, label_suffix="")

    def clean_opening(self) -> list[int]:
        """A pasted board decides the size."""
        side = self.cleaned_data.get("side", ROUND_SIDES[0])
        cells = read_opening(self.cleaned_data["opening"], side)
        self.cleaned_data["side"] = side_of(cells)
        return list(cells) if any(cells) else []

    def clean(self) -> dict[str, Any]:
        """The result holds a draft's fields."""
        data = self.cleaned_data
        if self.errors:
            return data
        kind = GoalKind(data["goal_kind"])
        data["goal_tile"] = (data["goal_tile"] or 0) if kind.names_a_tile else 0
        data["goal_count"] = (data["goal_count"] or 0) if kind.least_count else 0
        blank = [name for name in MARKS if not data[name]]
        if len(blank) == len(MARKS):
            return data | dict.fromkeys(MARKS, 0)
        for name in blank:
            self.add_error(name, _("Fill in all three numbers, or none to take the proposed ones."))
        return data
