"""How long a silence lasts before a page or a process counts as gone.

This module must not import Django, because bots' processes load it with the state of a match.
"""

PULSE_SECONDS = 1
MISSED_PINGS = 3

SILENT_PAGE_MS = (MISSED_PINGS + 3) * PULSE_SECONDS * 1000
"""A page that must answer pings loses its presence at most this long after its last message."""

SILENT_PROCESS_MS = 10_000
"""A process that hasn't reported for this long counts as stopped, and its sockets as closed."""
