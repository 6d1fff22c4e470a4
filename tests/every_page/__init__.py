"""Importing a file of tours adds them to `tours.TOURS`."""

from tests.every_page import (  # noqa: F401
    club_tours,
    event_tours,
    round_tours,
    season_tours,
)
