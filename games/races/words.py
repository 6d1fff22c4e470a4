"""What people read about races. Everything else answers with codes."""

from typing import NamedTuple

from games.races.models import MOST_RACERS
from games.races.refusals import Refusal


class Explanation(NamedTuple):
    status: int
    title: str
    reason: str


REFUSALS = {
    Refusal.UNKNOWN: Explanation(
        404, "No race has that code", "Check it against the host’s screen, and try again."
    ),
    Refusal.LAPSED: Explanation(
        410, "This race has lapsed", "Nobody started it within a day. Ask the host for a new code."
    ),
    Refusal.FINISHED: Explanation(
        410, "This race is over", "It ended more than a day ago. Ask the host for a new code."
    ),
    Refusal.CLOSED: Explanation(
        403, "The door is closed", "The host has closed this race. Ask them to open the door."
    ),
    Refusal.FULL: Explanation(
        403, "This race is full", f"A race takes {MOST_RACERS} racers, and this one has them all."
    ),
    Refusal.REMOVED: Explanation(
        403, "You are out of this race", "The host has removed you, and can let you back in."
    ),
    Refusal.NOBODY_IN: Explanation(409, "Nobody is in yet", "A race needs a racer to start."),
    Refusal.UNDER_WAY: Explanation(409, "Too late for that", "The race has started."),
}

DELETED_NAME = "A deleted player"

CSV_HEADINGS = ("Race", "Place", "Name", "Score", "Largest tile", "Moves", "Series total")

SUGGESTED_NAMES = (
    *("Alpaca", "Badger", "Beaver", "Bison", "Cheetah", "Condor", "Coyote", "Crane", "Dolphin"),
    *("Eagle", "Falcon", "Ferret", "Finch", "Flamingo", "Fox", "Gazelle", "Gecko", "Giraffe"),
    *("Hare", "Hedgehog", "Heron", "Ibex", "Iguana", "Jaguar", "Kestrel", "Kiwi", "Koala"),
    *("Lemur", "Leopard", "Llama", "Lynx", "Magpie", "Marmot", "Meerkat", "Moose", "Narwhal"),
    *("Ocelot", "Octopus", "Orca", "Osprey", "Otter", "Owl", "Panda", "Panther", "Pelican"),
    *("Penguin", "Puffin", "Puma", "Quokka", "Raven", "Reindeer", "Salmon", "Seal", "Sparrow"),
    *("Swift", "Tiger", "Toucan", "Turtle", "Wallaby", "Wolf", "Wombat", "Wren", "Yak", "Zebra"),
)
