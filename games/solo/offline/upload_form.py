"""What a browser says about a game that it played offline. It names no score, star or unlock."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from games.rules.board import Cells
from games.rules.refusals import Refused
from games.rules.terms import BrowserTiles

MOST_MOVES = 200_000

_LARGEST_INTEGER = 2**31 - 1
_LONGEST_MS = timedelta(days=365) // timedelta(milliseconds=1)
"""A time that a browser names is cut to this."""


class Upload(NamedTuple):
    game_id: str
    revision: int
    """It rises with each change to the game, so an upload that is sent again changes nothing."""
    player_id: int
    """Who played it, or 0 for a visitor."""
    deal: str
    ticket: str
    """A game with no run has this or a deal, to name its board."""
    run_id: int
    """The run that it goes on from, or 0."""
    version: int
    """That run's version, as the browser last knew it."""
    token: str
    """The token of the page's last posts, which may have been saved without a reply."""
    kept: int
    """How many of that run's moves come before `moves`."""
    moves: str
    opening: Cells
    """The first board of an endless game that has no run yet."""
    browser_tiles: BrowserTiles | None
    cells: Cells
    """The last board that the player saw, which the replay must arrive at."""
    kept_going: bool
    has_undo: bool
    is_given_up: bool
    is_aside: bool
    """The page has gone on with the server's run, so this game mustn't take its place."""
    played_ms: int
    started_at: datetime
    moved_at: datetime


def _number(most: int = _LARGEST_INTEGER) -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=most)


def _cells(*, required: bool) -> forms.RegexField:
    return forms.RegexField(r"^[0-9]{1,10}(,[0-9]{1,10}){8,35}\Z", required=required)


class _UploadForm(forms.Form):
    game_id = forms.RegexField(r"^[0-9a-f]{32}\Z")
    revision = _number()
    player_id = _number(2**63 - 1)
    deal = forms.CharField(max_length=4000, required=False)
    ticket = forms.CharField(max_length=4000, required=False)
    run_id = _number(2**63 - 1)
    version = _number()
    token = forms.RegexField(r"^\w{1,32}\Z", required=False)
    kept = _number()
    moves = forms.RegexField(r"^[udlr]+\Z", required=False)
    opening = _cells(required=False)
    seed = forms.RegexField(r"^[0-9a-f]{32}\Z", required=False)
    seed_after = _number()
    cells = _cells(required=True)
    kept_going = forms.BooleanField(required=False)
    has_undo = forms.BooleanField(required=False)
    is_given_up = forms.BooleanField(required=False)
    is_aside = forms.BooleanField(required=False)
    played_ms = _number(2**53)
    # Times are given as milliseconds ago, since the device's clock may be set wrong.
    started_ago = forms.IntegerField()
    moved_ago = forms.IntegerField()


def read_upload(post: QueryDict, now: datetime) -> Upload:
    if len(post.get("moves", "")) > MOST_MOVES:
        raise Refused("upload_too_long", most=MOST_MOVES)
    form = _UploadForm(post)
    if not form.is_valid():
        raise Refused("bad_upload")
    fields: dict[str, Any] = form.cleaned_data
    seed, seed_after = fields.pop("seed"), fields.pop("seed_after")
    moved_at = _ago(fields.pop("moved_ago"), now)
    started_at = min(moved_at, _ago(fields.pop("started_ago"), now))
    fields["played_ms"] = min(fields["played_ms"], _LONGEST_MS)
    for name in ("opening", "cells"):
        fields[name] = tuple(int(value) for value in fields[name].split(",") if value)
    browser_tiles = BrowserTiles(seed_after, seed) if seed else None
    return Upload(**fields, browser_tiles=browser_tiles, started_at=started_at, moved_at=moved_at)


def _ago(ms: int, now: datetime) -> datetime:
    return now - timedelta(milliseconds=min(max(ms, 0), _LONGEST_MS))
