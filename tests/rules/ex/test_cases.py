import json
from pathlib import Path

import pytest

from games.rules.ex import IllegalAction, apply, dump, load

LINES = (Path(__file__).parents[2] / "data" / "ex.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


def unordered(player):
    return player | {pile: sorted(player[pile]) for pile in ("hand", "discard", "in_play")}


@pytest.mark.parametrize("case", CASES, ids=[case["action"] for case in CASES])
def test_case(case):
    position = load(case["position"])
    assert dump(position).items() >= case["position"].items()
    if case["after"] is None:
        with pytest.raises(IllegalAction, match=r"^\S.*\.$"):
            apply(position, case["action"])
        return
    after, expected = dump(apply(position, case["action"])), dict(case["after"])
    assert [*map(unordered, after["players"])] == [*map(unordered, expected.pop("players"))]
    assert {key: after[key] for key in expected} == expected
