"""Rows that show what is running: the site, each of its processes, and each player's sockets.

The tables keep the names that they have in released databases.
"""

from django.db import models


class Heartbeat(models.Model):
    """One row, from which the site's clock tells how long no server was up."""

    beat_at = models.BigIntegerField(help_text="Unix time in milliseconds.")
    downtime = models.BigIntegerField(default=0, help_text="All outages so far, in milliseconds.")

    class Meta:
        db_table = "matches_heartbeat"

    def __str__(self) -> str:
        return f"Heartbeat at {self.beat_at}"


class Server(models.Model):
    """A running process. Its connections count for as long as it reports."""

    id = models.CharField(primary_key=True, max_length=32)
    seen_at = models.BigIntegerField(help_text="By the site's clock.")

    class Meta:
        db_table = "matches_server"

    def __str__(self) -> str:
        return self.id


class Connection(models.Model):
    """A player's open socket. It has no foreign keys, since a socket can outlive any row."""

    id = models.CharField(primary_key=True, max_length=32)
    server = models.CharField(max_length=32)
    player_id = models.BigIntegerField(db_index=True)
    topic = models.CharField(max_length=64, db_index=True, help_text="What the socket is about.")

    class Meta:
        db_table = "matches_connection"

    def __str__(self) -> str:
        return self.id
