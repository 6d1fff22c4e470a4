"""Importing a file of tours adds them to `tours.TOURS`."""

from tests.every_page import club_tours, season_tours  # noqa: F401
