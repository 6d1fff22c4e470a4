"""Names and titles as people type or paste them."""

import pytest

from games.clubs.events.forms import EventForm
from games.clubs.members.forms import ClubForm, NameForm
from games.clubs.seasons.forms import SeasonForm
from games.solo.rounds.by_players.forms import DraftForm


@pytest.mark.parametrize("form", [ClubForm, SeasonForm, EventForm, DraftForm])
@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" Class\N{NO-BREAK SPACE} 7b\t\r\n", "Class 7b"),
        ("Fru\N{COMBINING DIAERESIS}hling \N{FULLWIDTH DIGIT SEVEN}", "Frühling 7"),
        ("\N{ZERO WIDTH SPACE} ", ""),
    ],
)
def test_a_title_is_tidied(form, typed, stored):
    assert form.base_fields["name"].to_python(typed) == stored


def test_nobody_can_pass_for_a_former_member():
    assert NameForm({"name": "former  Member"}).has_error("name", "reserved")
