import pickle

import pytest

from games.rules.ex.turns import apply
from games.rules.refusals import IllegalAction
from tests.rules.ex.tables import table


def test_a_program_gets_a_code_its_parameters_and_a_line_to_print():
    with pytest.raises(IllegalAction) as caught:
        apply(table(energy=2), "buy energy3")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.code, error.params) == ("not_enough_energy_to_buy", {"price": 7, "energy": 2})
        assert str(error) == "Not enough energy to buy (price=7, energy=2)."
