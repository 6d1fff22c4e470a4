"""The geometry of the profile's charts and of a review's."""

from itertools import pairwise
from random import Random

import pytest

from games.bots.review import Verdict
from games.records import charts
from games.records.reviews import chances


@pytest.mark.parametrize("from_zero", [False, True])
@pytest.mark.parametrize("values", [[0], [7], [0, 0], [1500] * 3, [-20, 10**9]])
def test_a_line_of_any_values_stays_in_its_box(values, from_zero):
    chart = charts.line(values, from_zero=from_zero)
    assert len(chart.points) == len(values)
    assert all(0 <= float(figure) <= 100 for point in chart.points for figure in point)
    assert all((chart.path, chart.area, chart.peak))


@pytest.mark.parametrize("from_zero", [True, False])
@pytest.mark.parametrize("values", [[0], [1500, 1500], [4, 3_932_100], [-30, 12, 5], [1499, 1523]])
def test_a_line_stays_inside_its_chart(values, from_zero):
    line = charts.line([abs(v) if from_zero else v for v in values], from_zero=from_zero)
    assert all(0 <= float(number) <= 100 for point in line.points for number in point)
    assert 2 <= len({each.label for each in line.grid_lines}) == len(line.grid_lines) <= 6


def test_a_line_is_drawn_to_scale():
    line = charts.line([1000, 4000, 2000], from_zero=True)
    assert line.path == "M0 75L50 0L100 50"
    assert [each.label for each in line.grid_lines] == ["0", "1k", "2k", "3k", "4k"]


@pytest.mark.parametrize("counts", [[0], [0, 0], [5, 5]])
def test_columns_of_any_counts(counts):
    heights = [column.height for column in charts.columns(counts)]
    assert heights == ["100" if count else "0" for count in counts]


@pytest.mark.parametrize(
    ("turns", "is_cut_short", "expected"),
    [
        (2, False, [(0, 50), (1, 86), (2, 100)]),
        (2, True, [(0, 50), (1, 86), (2, 86), (3, 100)]),
        (0, True, [(0, 50), (1, 100)]),
        (0, False, [(0, 50), (1, 100)]),
    ],
)
def test_the_chances_end_at_the_result(turns, is_cut_short, expected):
    verdicts = [Verdict(turn + 1, turn, 0.86) for turn in range(turns)]
    chart = chances.draw(verdicts, 1, is_cut_short=is_cut_short)
    assert [(point.turn, point.percent) for point in chart.points] == expected
    assert (chart.points[-1].x, chart.points[-1].y) == ("100.0", "0.0")


def test_markers_stand_apart_however_close_their_turns():
    chance = Random(0)
    for _ in range(200):
        turns, first = 300, chance.choice([1, 140, 281])
        flagged = sorted(chance.sample(range(first, first + 20), 5))
        verdicts = [Verdict(n, n, 0.5, n in flagged or None) for n in range(1, turns + 1)]
        markers = chances.draw(verdicts, 0, is_cut_short=False).markers
        assert [marker.point.turn for marker in markers] == flagged
        places = [float(marker.x) for marker in markers]
        assert 0 <= places[0] <= places[-1] <= 100
        assert all(right - left > 10 for left, right in pairwise(places))
