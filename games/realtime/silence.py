"""How long a silence lasts before a page or a process counts as gone.

It is plain Python, because the state of a match uses these times, and bots' processes load that.
"""

PULSE_SECONDS = 1
MISSED_PINGS = 3

SILENT_PAGE_MS = (MISSED_PINGS + 3) * PULSE_SECONDS * 1000
"""How long after its last sign a page that must answer has lost its presence, at the latest."""

SILENT_PROCESS_MS = 10_000
"""A process that hasn't reported for this long counts as stopped, and its sockets as closed."""
