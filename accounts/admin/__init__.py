"""Players and groups in the admin, and the base class of every app's admin pages."""

from accounts.admin import log, players  # noqa: F401 (importing them registers them)
