"""Edits the terms of a round or a weekday, and refuses those that make no sense."""

from collections.abc import Callable
from typing import Any

from django import forms

from games.rules import daily, validation
from games.rules.bounds import enough_tiles_by_move
from games.rules.goals import GoalKind
from games.rules.terms import Terms
from games.solo import notation
from games.solo.admin import numbers
from games.solo.daily import dailies
from games.solo.models import Round, Weekday
from games.solo.models.terms import HIGHEST_COUNT
from games.solo.rounds.editor import checks

_BOARD_HELP = (
    "Row by row, with 0, “.” or “-” for an empty cell. Spaces, commas, semicolons, tabs and new "
    "lines all separate cells. You can also paste a block of a spreadsheet, or a Markdown table."
)


class _NotationField(forms.CharField):
    def __init__(self, label: str, rows: int, help_text: str) -> None:
        widget = forms.Textarea({"rows": rows, "class": "notation", "spellcheck": "false"})
        # Not stripped: a spreadsheet pastes an empty first or last cell as a bare tab.
        super().__init__(
            label=label, widget=widget, help_text=help_text, required=False, strip=False
        )

    def has_changed(self, initial: str | None, data: str | None) -> bool:
        return (initial or "").split() != (data or "").split()


class TermsForm(forms.ModelForm):  # type: ignore[type-arg]
    instance: Round | Weekday

    goal_tile = forms.IntegerField(
        required=False, help_text="For Tile, Several tiles and Merges: the 64 in “2 × 64”."
    )
    goal_count = forms.IntegerField(
        required=False,
        max_value=HIGHEST_COUNT,
        help_text="For every kind but Tile: how many points, tiles, merges or combos.",
    )
    limit = forms.IntegerField(
        label="Move limit", min_value=validation.LOWEST_LIMIT, max_value=validation.HIGHEST_LIMIT
    )
    opening = _NotationField(
        "Opening board",
        rows=5,
        help_text=f"{_BOARD_HELP} Leave it blank to deal two tiles from the seed.",
    )
    first_tiles = _NotationField(
        "Fixed first tiles",
        rows=2,
        help_text="The tiles that follow the first moves, such as “2 at B1, 4 at D3”. A1 is the "
        "top left cell. A tile whose cell is taken lands where the seed would have put it.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        terms = self.instance.terms
        self.initial = {
            **self.initial,
            "goal_tile": self.instance.goal_tile or None,
            "goal_count": self.instance.goal_count or None,
            "opening": notation.write_board(terms.opening),
            "first_tiles": notation.write_tiles(terms.first_tiles, terms.side),
        }

    def clean_opening(self) -> list[int]:
        return list(self._read("opening", notation.read_board))

    def clean_first_tiles(self) -> list[list[int]]:
        return [list(tile) for tile in self._read("first_tiles", notation.read_tiles)]

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        if self.has_error("goal_kind") or self.has_error("side"):
            return data
        kind = GoalKind(data["goal_kind"])
        data["goal_tile"] = (data.get("goal_tile") or 0) if kind.names_a_tile else 0
        data["goal_count"] = (data.get("goal_count") or 0) if kind.least_count else 0
        # Fields that already have an error get harmless values, so that the rest can be checked.
        harmless = {"limit": validation.HIGHEST_LIMIT, "two_stars": 0, "three_stars": 0}
        edited = type(self.instance)(**harmless | data)
        for field, sentence in checks.faults(edited.terms):
            if field in self.fields and not self.has_error(field):
                self.add_error(field, sentence)
        if self.errors:
            return data
        # A weekday has no seed, since each of its dates has one of its own.
        if fault := next(checks.faults_of_opening(edited.terms, data.get("seed")), None):
            self.add_error(*fault)
        elif why := self._why_limit_is_too_low(edited.terms):
            self.add_error("limit", why)
        return data

    def _why_limit_is_too_low(self, terms: Terms) -> str:
        """Empty if the next board gets enough tiles. Only a proof shows that it can be cleared."""
        raise NotImplementedError

    def _read(self, field: str, read: Callable[[str, int], tuple[Any, ...]]) -> tuple[Any, ...]:
        side = self.cleaned_data.get("side")
        return read(self.cleaned_data[field], side) if side else ()


class RoundForm(TermsForm):
    class Meta:
        widgets = {"idea": forms.TextInput({"class": "vLargeTextField"})}
        help_texts = {
            "idea": "One line on the round’s page that hints at the way to clear it.",
            "number": "Its place on the map. Players’ stars are kept by number, so it can’t "
            "be changed later.",
            "seed": "Any text. It decides the new tiles, which are the same for every player.",
        }

    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"]
        if not 1 <= number <= numbers.HIGHEST:
            raise forms.ValidationError(f"Rounds are numbered from 1 to {numbers.HIGHEST}.")
        return number

    def _why_limit_is_too_low(self, terms: Terms) -> str:
        if any(enough_tiles_by_move(terms, self.cleaned_data["seed"])):
            return ""
        return (
            f"Nobody could clear this round: {terms.limit} moves bring too few tiles for the "
            "goal. Raise the limit, or put larger tiles on the opening board."
        )


class BoardForm(TermsForm):
    """The fields of a round's form that a proposal depends on."""

    limit = None  # type: ignore[assignment]

    class Meta:
        model = Round
        fields = ["side", "goal_kind", "goal_tile", "goal_count", "seed", "opening", "first_tiles"]

    def _why_limit_is_too_low(self, terms: Terms) -> str:
        return ""


class WeekdayForm(TermsForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if opening := self.fields.get("opening"):
            opening.help_text = f"{_BOARD_HELP} Leave it blank to give each date one of its own."

    def _why_limit_is_too_low(self, terms: Terms) -> str:
        next_board = dailies.preview(terms, dailies.next_date(self.instance.number))
        if any(enough_tiles_by_move(*next_board)):
            return ""
        if cause := why_no_head_start(self.instance.number, terms):
            return (
                f"{cause} Without it, {terms.limit} moves bring too few tiles for the goal. Raise "
                "the limit, or type an opening board. To make the day easier, you can also keep "
                "its stock goal and raise only the limit."
            )
        return (
            f"Nobody could clear this day’s next board: {terms.limit} moves bring too few tiles "
            "for the goal. Raise the limit, or type an opening board with larger tiles."
        )


def why_no_head_start(weekday: int, terms: Terms) -> str:
    """Why a weekday with these terms opens without large tiles. Empty if it has some."""
    stock = daily.WEEK[weekday]
    if terms.opening or dailies.layouts_for(terms):
        return ""
    if terms.side != stock.side:
        change = "A changed size"
    elif terms.goal != stock.goal:
        change = "A changed goal"
    else:
        change = "A limit this high"
    return f"{change} drops the head start, the large tiles that a stock day opens with."
