"""What a stored review shows in the replay, on its own page and in the export."""

import re

import pytest

from games.coach.advice import Figure
from games.coach.reasons import Explanation, Mistake
from games.coach.review import Moment, Summary
from games.coach.review.moments import Survival
from games.records.models import ReplayLink, Review
from games.records.models.reviews import dump_moments
from games.records.reviews import words
from games.rules.board import Direction
from tests.records.replayed import boards_of, long_run, url

MARKS = "bgimfbxb"


@pytest.fixture
def run(client, player):
    """Eight moves, with a mistake after three and the losing blunder after six."""
    client.force_login(player)
    run = long_run(player, len(MARKS))
    boards = boards_of(run)
    moments = [
        Moment(3, boards[3], Direction.UP, Direction.LEFT, 0.2, None, Survival(0.8, 0.99)),
        Moment(6, boards[6], Direction.UP, Direction.DOWN, 0.5, None, Survival(0.52, 0.93)),
    ]
    outlook = [(made, 7000 - 500 * made) for made in range(len(MARKS) + 1)]
    summary = Summary(0, Figure.POINTS, MARKS, "urdlurdl", outlook, 0.756, 0.1, {}, lost_at=6)
    findings = dump_moments(moments) | {"summary": summary._asdict()}
    Review.objects.create(run=run, status="done", findings=findings)
    return run


def test_the_replay_marks_each_move_and_steps_between_mistakes(client, run):
    frames = client.get(url("run_replay", run.pk), {"window": 0}).json()["frames"]
    assert [re.findall(r">Next: (.*)<", frame["slots"]["words"]) for frame in frames] == [
        ["the best move."],
        ["a good move. Right is best."],
        ["an inaccuracy. Down is better."],
        ["a mistake. Left is better."],
        ["the only move."],
        ["the best move."],
        ["the losing move. Down is better."],
        ["the best move."],
        [],
    ]
    assert [frames[made]["turns"] for made in (0, 3, 5, 8)] == [[0, 3], [0, 6], [3, 6], [6, 8]]
    page = client.get(url("run_replay", run.pk), {"move": 3}).text
    assert '<span data-mark="mistake">' in page
    assert "Expected points, 0 to 7,000" in page
    assert re.search(r'value="6"[^>]*aria-label="Next mistake"', page)


def test_nobody_else_sees_the_marks(client, run, rival):
    path = ReplayLink.objects.create(run=run).get_absolute_url()
    client.force_login(rival)
    assert "Score, 0 to" in client.get(path).text
    assert "data-mark" not in client.get(path).text + client.get(path, {"window": 0}).text


def test_the_page_has_the_figures_and_the_move_that_lost(client, run):
    page = client.get(url("run_review", run.pk)).text
    assert re.search(r"Accuracy</span>\s*75%", page)
    assert "The game was lost at move 7." in page
    assert "Your tiles were unkind: harsher than in 90% of games." in page
    # The other mistake is too near to get a card of its own, so it is only listed.
    assert re.findall(r'data-better="(\w+)"', page) == ["down"]
    assert re.findall(r"About (\d+)% to survive", page) == ["50", "95"]
    assert "The game was lost here" in page
    assert '?move=3">Move 4</a>' in page


@pytest.mark.parametrize(
    ("survival", "reason", "chances", "costs_later"),
    [
        (Survival(0.01, 1), None, ["Almost no chance", "Almost sure to survive"], False),
        (Survival(1, 1), Mistake.LEFT_CORNER, [], True),
        (Survival(0.2, 0.23), Mistake.RISKED_LOCK_SOON, [], False),
    ],
)
def test_chances_are_shown_only_if_they_differ(client, run, survival, reason, chances, costs_later):
    review, reason = run.review, reason and Explanation(reason, {"tile": 64})
    review.findings |= dump_moments([review.moments[1]._replace(survival=survival, reason=reason)])
    review.save()
    page = client.get(url("run_review", run.pk)).text
    assert re.findall(r"<small>([^<]+)</small></figcaption>", page) == chances
    assert ("To survive is to last" in page) == bool(chances)
    assert ("risked little at once" in page) == costs_later
    assert "if it was the only one possible" in page


def test_the_export_has_every_mark_and_both_chances(client, run):
    [review] = client.get(url("export")).json()["reviews"]
    assert (review["summary"]["marks"], review["summary"]["lost_at"]) == (MARKS, 6)
    assert review["moments"][1]["survival"] == {"played": 0.52, "better": 0.93}
    assert review["moments"][1]["cells"] == list(boards_of(run)[6])


@pytest.mark.parametrize(
    ("share", "ending"),
    [(0.55, "ordinary: kinder than in 55% of games."), (1, "kind: kinder than in 99% of games.")],
)
def test_luck_in_words(share, ending):
    assert words.luck(share) == f"Your tiles were {ending}"
