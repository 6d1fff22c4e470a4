"""What people read about races. Everything else answers with codes."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.races.models import MOST_RACERS, Race


class Explanation(NamedTuple):
    status: int
    title: str
    reason: str


def explain(refusal: str) -> Explanation:
    explanations = {
        "unknown": Explanation(
            404, _("No race has that code"), _("Check it against the host’s screen, and try again.")
        ),
        "lapsed": Explanation(
            410,
            _("This race has lapsed"),
            _("Nobody started it within a day. Ask the host for a new code."),
        ),
        "finished": Explanation(
            410,
            _("This race is over"),
            _("It ended more than a day ago. Ask the host for a new code."),
        ),
        "closed": Explanation(
            403,
            _("The door is closed"),
            _("The host has closed this race. Ask them to open the door."),
        ),
        "full": Explanation(
            403,
            _("This race is full"),
            _("A race takes %(most)s racers, and this one has them all.") % {"most": MOST_RACERS},
        ),
        "removed": Explanation(
            403,
            _("You are out of this race"),
            _("The host has removed you, and can let you back in."),
        ),
        "nobody_in": Explanation(409, _("Nobody is in yet"), _("A race needs a racer to start.")),
        "under_way": Explanation(409, _("Too late for that"), _("The race has started.")),
    }
    return explanations[refusal]


def terms_of(race: Race) -> str:
    length = ngettext("%(minutes)s minute", "%(minutes)s minutes", race.minutes)
    return f"{race.side}×{race.side} · " + length % {"minutes": race.minutes}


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
