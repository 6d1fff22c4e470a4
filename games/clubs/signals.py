"""News about a club's members, for its events and seasons.

Each is sent inside the transaction that makes the change, with the club locked. Except when
someone starts or joins a club, the members' games and the club's races and seasons are locked too.
"""

from django.dispatch import Signal

club_started = Signal()
"""Sent with `club`, which has its first host."""

club_deleting = Signal()
"""Sent with `club` just before it is deleted. Only the club is sure to be locked."""

member_joined = Signal()
"""Sent with `member` when someone joins, joins again or is let back in."""

member_renamed = Signal()
"""Sent with `member`, who has the new name."""

member_gone = Signal()
"""Sent with `member` when they leave, are removed or are deleted. They still have their player."""

hosts_changed = Signal()
"""Sent with `club` when someone has become a host, or is one no longer."""

members_merging = Signal()
"""Sent with `kept` and `dropped` when two members turn out to be one person.

Either a guest has logged in, or a host has handed a lost guest's place to their new self. Each
receiver moves its rows to `kept`, since `dropped` is then deleted. Both still have their players.
"""

members_merged = Signal()
"""Sent with `member` in the same transaction, once the other has been deleted."""
