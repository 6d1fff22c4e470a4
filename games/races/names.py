"""The names that racers go by."""

import itertools
import random
import re
from collections.abc import Iterable

from accounts.names import name_key
from games.races import words

_suggestions_made = itertools.count(random.randrange(1000))


def told_apart(name: str, others: Iterable[str]) -> str:
    """The second Sam is "Sam (2)"."""
    taken = set(map(name_key, others))
    candidates = (f"{name} ({number})" if number > 1 else name for number in itertools.count(1))
    return next(each for each in candidates if name_key(each) not in taken)


def without_number(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def suggest(taken: Iterable[str]) -> str:
    """Suggestions go round in order, because a whole class may open the link before anyone joins.

    Random ones would then often be the same.
    """
    names, taken = words.suggested_names(), set(taken)
    for _ in names:
        name = names[next(_suggestions_made) % len(names)]
        if name not in taken:
            return name
    return random.choice(names)
