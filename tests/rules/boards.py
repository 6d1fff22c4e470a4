"""Boards for tests, written as they look."""

import random


def board(text):
    return tuple(0 if cell == "." else int(cell) for cell in text.replace("/", " ").split())


def random_boards(count, sides=(3, 4, 5)):
    """The same boards every time, from nearly empty to full, with tiles up to 131072."""
    rng = random.Random(2048)
    for _ in range(count):
        side, fullness, lowest = rng.choice(sides), rng.uniform(0.2, 1.3), rng.randint(1, 12)
        yield tuple(
            2 ** rng.randint(lowest, lowest + 5) if rng.random() < fullness else 0
            for _ in range(side * side)
        )
