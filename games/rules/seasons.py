"""The points that an event gives towards a club's season."""

from collections import Counter
from collections.abc import Collection

MOST_POINTS = 10


def points_by_score(scores: Collection[int]) -> dict[int, int]:
    """The points for each score, given the scores of all who took part. Higher is better.

    They are 10 × (1 + those beaten + half of those tied) ÷ those who took part, and a half is
    rounded up.

    >>> points_by_score([900, 400, 400, 80])
    {80: 3, 400: 6, 900: 10}
    """
    points, beaten, took_part = {}, 0, len(scores)
    for score, count in sorted(Counter(scores).items()):
        # Counted in halves, since floats are inexact and `round` takes 2.5 down to 2.
        halves = 2 + 2 * beaten + (count - 1)
        points[score] = (MOST_POINTS * halves + took_part) // (2 * took_part)
        beaten += count
    return points
