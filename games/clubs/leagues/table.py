"""A league's cross table, and one entrant's list of matches."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.clubs.models import Entrant, Fixture, League, Stage
from games.matches.models import Outcome
from games.races.standings import places
from games.rules.leagues import DRAW, LOSS, WIN, Record, records

_OUTCOMES = {WIN: Outcome.WON, DRAW: Outcome.DREW, LOSS: Outcome.LOST}


class Cell(NamedTuple):
    """How things stand between a row's entrant and one opponent."""

    opponent: Entrant
    state: str
    """`self`, `unplayed`, `asking`, `asked`, `playing` or `played`."""
    points: int | None = None
    url: str = ""
    """The match's table while it is played, and then its replay."""

    @property
    def outcome(self) -> Outcome | None:
        return None if self.points is None else _OUTCOMES[self.points]

    @property
    def html(self) -> SafeString:
        """A full league has 256 cells, and each open page asks for them every few seconds."""
        if self.state == "playing":
            return format_html('<td><a href="{}">{}</a></td>', self.url, gettext("Watch"))
        if self.points is None:
            return SafeString('<td class="self"></td>' if self.state == "self" else "<td></td>")
        if not self.url:
            return format_html("<td>{}</td>", self.points)
        link = '<td><a href="{}">{}<span class="visually-hidden">, {}</span></a></td>'
        return format_html(link, self.url, self.points, _OUTCOMES[self.points].label)


class Row(NamedTuple):
    place: int
    entrant: Entrant
    record: Record
    cells: list[Cell]

    @property
    def may_withdraw(self) -> bool:
        return not any(cell.state in ("playing", "played") for cell in self.cells)


def rows_of(league: League) -> list[Row]:
    """The leader first. Each row has a cell for every entrant, in the same order."""
    fixtures = list(league.fixtures.exclude(stage=Stage.CALLED_OFF))
    by_pair = {frozenset(fixture.entrant_ids): fixture for fixture in fixtures}
    table = records(fixture.played for fixture in fixtures if fixture.stage == Stage.PLAYED)
    entrants = league.places_taken().select_related("member")
    ranked = sorted(
        ((entrant, table.get(entrant.pk, Record())) for entrant in entrants),
        key=lambda row: (-row[1].points, str(row[0]).casefold(), row[0].pk),
    )

    def cells(entrant: Entrant) -> list[Cell]:
        return [
            _cell(league, entrant, other, by_pair.get(frozenset((entrant.pk, other.pk))))
            for other, _ in ranked
        ]

    return [
        Row(place, entrant, record, cells(entrant))
        for place, (entrant, record) in zip(
            places([record.points for _, record in ranked]), ranked, strict=True
        )
    ]


def _cell(league: League, entrant: Entrant, opponent: Entrant, fixture: Fixture | None) -> Cell:
    if entrant == opponent:
        return Cell(opponent, "self")
    if fixture is None or (fixture.stage == Stage.ASKED and not fixture.is_asking):
        return Cell(opponent, "unplayed")
    if fixture.stage == Stage.ASKED:
        return Cell(opponent, "asked" if fixture.asked_id == entrant.pk else "asking")
    is_played = fixture.stage == Stage.PLAYED
    page = "records:match_replay" if is_played else f"{league.game}:match"
    url = reverse(page, args=[fixture.match_id]) if fixture.match_id else ""
    points = fixture.played.points_of(entrant.pk) if is_played else None
    return Cell(opponent, fixture.stage, points, url)
