"""Only migration 0003 uses this module. The site's checkpoints are in the matches app."""

from collections.abc import Iterator
from typing import Any

from games.matches import history, registry
from games.records.replays.frames import WINDOW
from games.rules.time_controls import full_clocks


def checkpoint_fields(match: Any) -> Iterator[dict[str, Any]]:
    """A checkpoint's fields for each window. It reads only columns, as a migration must."""
    rules, lines = registry.get(match.game).rules, match.actions.splitlines()
    position, clocks = rules.deal(match.seed, match.first), full_clocks(match.minutes)
    for version in range(0, len(lines), WINDOW):
        stretch = lines[version : version + WINDOW]
        yield {
            "match_id": match.pk,
            "version": version,
            "position": rules.dump(position),
            "clocks": clocks,
            "scores": rules.scores(position),
            "actions": "\n".join(stretch),
        }
        *_, last = history.replay(rules, position, clocks, stretch)
        position, clocks = last.position, last.clocks
