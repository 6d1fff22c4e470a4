from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.bots.ex.hard.evaluator import Evaluator
from games.bots.ex.hard.features import GROUP_SIZES
from games.bots.ex.hard.learning import Example, Learner, chance_of
from games.bots.ex.hard.network import read, trained, untrained
from games.bots.ex.search import search
from games.rules.ex.position import deal
from games.rules.ex.views import view_of


def test_learning_moves_the_verdicts_to_their_targets():
    view = view_of(deal("seed", first=0), 0)
    line = search(view, 1)[0]
    learner = Learner(untrained(Random(0)))
    targets = {-50: 0.2, 50: 0.9}
    batch = [
        Example(Evaluator(view, learner.network(), lead).inputs(line, ()), chance)
        for lead, chance in targets.items()
    ]
    assert len(batch[0].inputs) == sum(GROUP_SIZES)
    for _ in range(80):
        learner.learn(batch, 0.005)
    for lead, chance in targets.items():
        verdict = Evaluator(view, learner.network(), lead).worth(line, ())
        assert chance_of(verdict) == pytest.approx(chance, abs=0.05)


def test_tuning_changes_the_chosen_network_only(tmp_path):
    output = tmp_path / "weights.json"
    call_command("tune_bots", output, "--shops", "win", "--games", "4", "--rate", "0.05")
    tuned = read(output)
    assert tuned["win"].hidden != trained()["win"].hidden
    assert tuned["no-win"].hidden == trained()["no-win"].hidden


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "win": {}}'])
def test_a_file_of_something_else_is_refused_and_nothing_is_written(tmp_path, text):
    start = tmp_path / "start.json"
    start.write_text(text)
    with pytest.raises(CommandError, match="does not hold weights"):
        call_command("tune_bots", tmp_path / "out.json", "--start", start)
    assert list(tmp_path.iterdir()) == [start]
