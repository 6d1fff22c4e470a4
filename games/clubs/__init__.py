"""Clubs: members, events and seasons. They listen to the other apps, and none imports them."""
