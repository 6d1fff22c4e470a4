"""The names that racers go by."""

import itertools
import random
import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from accounts.names import name_key

_suggestions_made = itertools.count(random.randrange(1000))


def told_apart(name: str, others: Iterable[str]) -> str:
    """The second Sam is "Sam (2)"."""
    taken = set(map(name_key, others))
    numbered = (f"{without_number(name)} ({number})" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if name_key(each) not in taken)


def without_number(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def suggest(taken: Iterable[str]) -> str:
    """Suggestions go round in order, because a whole class may open the link before anyone joins.

    Random ones would then often be the same.
    """
    names, taken = suggested_names(), set(taken)
    for _attempt in names:
        name = names[next(_suggestions_made) % len(names)]
        if name not in taken:
            return name
    return random.choice(names)


def suggested_names() -> list[str]:
    # Translators: Names offered to racers, with commas between them. Any 60 or so different animals
    # will do. Keep them short, and leave out any that a class would use as an insult.
    names = _(
        "Alpaca, Badger, Beaver, Bison, Cheetah, Condor, Coyote, Crane, Dolphin, Eagle, Falcon, "
        "Ferret, Finch, Flamingo, Fox, Gazelle, Gecko, Giraffe, Hare, Hedgehog, Heron, Ibex, "
        "Iguana, Jaguar, Kestrel, Kiwi, Koala, Lemur, Leopard, Llama, Lynx, Magpie, Marmot, "
        "Meerkat, Moose, Narwhal, Ocelot, Octopus, Orca, Osprey, Otter, Owl, Panda, Panther, "
        "Pelican, Penguin, Puffin, Puma, Quokka, Raven, Reindeer, Salmon, Seal, Sparrow, Swift, "
        "Tiger, Toucan, Turtle, Wallaby, Wolf, Wombat, Wren, Yak, Zebra"
    )
    return re.split(r"\s*[,\u3001\uff0c]\s*", names)
