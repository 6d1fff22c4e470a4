import pickle
from pathlib import Path

import pytest

import games
from games.races.views.refusals import explain
from games.rules.ex.turns import apply
from games.rules.refusals import IllegalAction
from games.solo.views.refusals import sentence
from tests.rules.ex.tables import table
from tests.rules.refusals import refusals_in


def test_a_program_gets_a_code_its_parameters_and_a_line_to_print():
    with pytest.raises(IllegalAction) as caught:
        apply(table(energy=2), "buy energy3")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.code, error.params) == ("not_enough_energy_to_buy", {"price": 7, "energy": 2})
        assert str(error) == "Not enough energy to buy (price=7, energy=2)."


def test_every_refusal_of_solo_play_and_races_has_a_sentence():
    folder = Path(games.__file__).parent
    in_solo, in_races = (
        {found for source in (folder / app).rglob("*.py") for found in refusals_in(source)}
        for app in ("solo", "races")
    )
    assert in_solo
    assert in_races - in_solo
    for code, params in in_solo:
        assert sentence(code, **dict(params)).endswith(".")
    # A racer's run is a solo run, so races raise some of solo play's codes too.
    for code, _params in in_races - in_solo:
        _status, _title, reason = explain(code)
        assert reason.endswith(".")
