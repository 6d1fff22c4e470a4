"""Edits the terms of a round or a weekday, and refuses those that make no sense."""

from collections.abc import Callable
from typing import Any

from django import forms

from games.rules.board import Cells, is_locked, is_tile
from games.rules.chance import opening_board
from games.rules.goals import Goal, GoalKind
from games.solo.admin import notation
from games.solo.models import Round, Weekday

_LONGEST = 10_000
_NAME_A_TILE = (GoalKind.TILE, GoalKind.TILES, GoalKind.MERGES)
_COUNTS = {
    GoalKind.SCORE: (1, "Say how many points to score."),
    GoalKind.TILES: (2, "Say how many tiles to have at once: two or more."),
    GoalKind.MERGES: (1, "Say how many merges to make."),
    GoalKind.COMBO: (1, "Say how many combos to make."),
}
_DEALT_PAIRS = ((2, 2), (2, 4), (4, 4))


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
        max_value=10_000_000,
        help_text="For every kind but Tile: how many points, tiles, merges or combos.",
    )
    limit = forms.IntegerField(label="Move limit", min_value=3, max_value=_LONGEST)
    opening = _NotationField(
        "Opening board",
        rows=5,
        help_text="Row by row, with 0, “.” or “-” for an empty cell. Spaces, commas, semicolons, "
        "tabs and new lines all separate cells. Leave it blank to deal two tiles from the seed.",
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
        cells = self._read("opening", notation.read_board)
        if cells and not any(cells):
            raise forms.ValidationError("This board has no tile. Add one, or leave it all blank.")
        if cells and is_locked(cells):
            raise forms.ValidationError("This board is locked: it has no first move.")
        return list(cells)

    def clean_first_tiles(self) -> list[list[int]]:
        tiles = self._read("first_tiles", notation.read_tiles)
        if len(tiles) > (limit := self.cleaned_data.get("limit", _LONGEST)):
            raise forms.ValidationError(f"These are {len(tiles)} tiles for only {limit} moves.")
        return [list(tile) for tile in tiles]

    def clean_goal_tile(self) -> int:
        if self.cleaned_data.get("goal_kind") not in _NAME_A_TILE:
            return 0
        tile: int | None = self.cleaned_data["goal_tile"]
        if tile is None:
            raise forms.ValidationError("This kind of goal needs a tile, such as 64.")
        if not is_tile(tile):
            raise forms.ValidationError(
                f"{tile} is not a tile. Tiles are powers of two: 2, 4, 8, 16 and so on."
            )
        if tile > notation.LARGEST_TILE:
            raise forms.ValidationError(f"The largest tile is {notation.LARGEST_TILE}.")
        return tile

    def clean_goal_count(self) -> int:
        kind, side = self.cleaned_data.get("goal_kind"), self.cleaned_data.get("side")
        if kind not in _COUNTS:
            return 0
        count: int = self.cleaned_data["goal_count"] or 0
        least, request = _COUNTS[kind]
        if count < least:
            raise forms.ValidationError(request)
        if kind == GoalKind.TILES and side and count > side * side:
            raise forms.ValidationError(f"{count} tiles don’t fit on a {side}×{side} board.")
        return count

    def clean_two_stars(self) -> int:
        two: int = self.cleaned_data["two_stars"]
        if two < 1:
            raise forms.ValidationError("Use 1 or more: a clear on the last move earns one star.")
        return two

    def clean_three_stars(self) -> int:
        three: int = self.cleaned_data["three_stars"]
        if three <= (two := self.cleaned_data.get("two_stars", 0)):
            raise forms.ValidationError(
                f"The marks are out of order: three stars need more moves left than the {two} "
                "for two stars."
            )
        if three >= (limit := self.cleaned_data.get("limit", _LONGEST)):
            raise forms.ValidationError(
                f"With a limit of {limit}, at most {limit - 1} moves can be left after a clear."
            )
        return three

    def clean(self) -> dict[str, Any]:
        super().clean()
        fields = self.cleaned_data
        if not self.errors:
            goal = Goal(GoalKind(fields["goal_kind"]), fields["goal_tile"], fields["goal_count"])
            if any(goal.progress(cells, 0, 0) >= goal.target for cells in self._openings()):
                self.add_error("goal_tile", f"The opening board can already meet the goal, {goal}.")
        return fields

    def _openings(self) -> tuple[Cells, ...]:
        fields = self.cleaned_data
        if fields["opening"]:
            return (tuple(fields["opening"]),)
        if "seed" in fields:
            return (opening_board(fields["side"], fields["seed"]),)
        return _DEALT_PAIRS

    def _read(self, field: str, read: Callable[[str, int], tuple[Any, ...]]) -> tuple[Any, ...]:
        side = self.cleaned_data.get("side")
        return read(self.cleaned_data[field], side) if side else ()


class RoundForm(TermsForm):
    class Meta:
        help_texts = {
            "number": "Its place on the map. Players’ stars are kept by number, so it can’t "
            "be changed later.",
            "seed": "Any text. It decides the new tiles, which are the same for every player.",
        }

    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"]
        if not 1 <= number <= 9999:
            raise forms.ValidationError("Rounds are numbered from 1 to 9999.")
        return number
