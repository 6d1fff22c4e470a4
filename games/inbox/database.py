"""The thread for the inbox's background queries, so that no action in a match waits for them."""

from games.realtime.database import DatabaseThreads

thread = DatabaseThreads(1, "inbox")
