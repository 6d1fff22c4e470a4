"""Edits the terms of a round or a weekday, and refuses those that make no sense."""

from collections.abc import Callable, Sequence
from typing import Any

from django import forms

from games.coach.rounds.prover import prove
from games.rules import daily, runs
from games.rules.board import Cells, is_locked, is_tile
from games.rules.goals import GoalKind
from games.rules.terms import Terms
from games.solo import words
from games.solo.admin import notation
from games.solo.daily import dailies
from games.solo.models import Round, Weekday

_ASK_FOR_COUNT = {
    GoalKind.SCORE: "Say how many points to score.",
    GoalKind.TILES: "Say how many tiles to have at once: two or more.",
    GoalKind.MERGES: "Say how many merges to make.",
    GoalKind.COMBO: "Say how many combos to make.",
}
_LONGEST = 10_000
_DEALT_PAIRS = ((2, 2), (2, 4), (4, 4))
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
        max_value=10_000_000,
        help_text="For every kind but Tile: how many points, tiles, merges or combos.",
    )
    limit = forms.IntegerField(label="Move limit", min_value=3, max_value=_LONGEST)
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
        kind = self._kind()
        if not (kind and kind.names_a_tile):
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
        kind, side = self._kind(), self.cleaned_data.get("side")
        if not (kind and kind.least_count):
            return 0
        count: int = self.cleaned_data["goal_count"] or 0
        if count < kind.least_count:
            raise forms.ValidationError(_ASK_FOR_COUNT[kind])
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
        if not self.errors:
            self._check_playable(self._terms())
        return self.cleaned_data

    def _check_playable(self, terms: Terms) -> None:
        goal = terms.goal
        assert goal
        if any(goal.progress(cells, 0, 0) >= goal.target for cells in self._openings(terms)):
            label = words.goal_label(goal)
            self.add_error("goal_tile", f"The opening board can already meet the goal, {label}.")
        # With no beam, the prover only adds up the tiles that are dealt.
        elif prove(*self._board(terms), widths=()).is_impossible:
            self.add_error("limit", self._too_few_tiles(terms))

    def _terms(self) -> Terms:
        names = (field.name for field in Weekday._meta.fields if field.name not in ("id", "number"))
        return Weekday(**{name: self.cleaned_data[name] for name in names}).terms

    def _too_few_tiles(self, terms: Terms) -> str:
        raise NotImplementedError

    def _openings(self, terms: Terms) -> Sequence[Cells]:
        """Boards that stand for all that these terms can open with."""
        raise NotImplementedError

    def _board(self, terms: Terms) -> tuple[Terms, str]:
        """The terms and seed that players would get next."""
        raise NotImplementedError

    def _kind(self) -> GoalKind | None:
        kind = self.cleaned_data.get("goal_kind")
        return GoalKind(kind) if kind else None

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
        if not 1 <= number <= 9999:
            raise forms.ValidationError("Rounds are numbered from 1 to 9999.")
        return number

    def _too_few_tiles(self, terms: Terms) -> str:
        return (
            f"Nobody could clear this round: {terms.limit} moves bring too few tiles for the "
            "goal. Raise the limit, or put larger tiles on the opening board."
        )

    def _openings(self, terms: Terms) -> Sequence[Cells]:
        return [runs.opening(*self._board(terms)).cells]

    def _board(self, terms: Terms) -> tuple[Terms, str]:
        return terms, self.cleaned_data["seed"]


class WeekdayForm(TermsForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if opening := self.fields.get("opening"):
            opening.help_text = f"{_BOARD_HELP} Leave it blank to give each date one of its own."

    def _too_few_tiles(self, terms: Terms) -> str:
        if cause := about_head_start(self.instance.number, terms):
            return (
                f"{cause} Without it, {terms.limit} moves bring too few tiles for the goal. Raise "
                "the limit, or type an opening board. To make the day easier, you can also keep "
                "its stock goal and raise only the limit."
            )
        return (
            f"Nobody could clear this day’s next board: {terms.limit} moves bring too few tiles "
            "for the goal. Raise the limit, or type an opening board with larger tiles."
        )

    def _openings(self, terms: Terms) -> Sequence[Cells]:
        return [terms.opening] if terms.opening else _DEALT_PAIRS

    def _board(self, terms: Terms) -> tuple[Terms, str]:
        return dailies.preview(terms, dailies.next_date(self.instance.number))


def about_head_start(weekday: int, terms: Terms) -> str:
    """Why a weekday with these terms opens without its large tiles; empty if it has some."""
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
