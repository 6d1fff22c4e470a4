"""Solo play's pages as a browser's cache holds them, which is the same for every player."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from games.rules.board import Cells
from games.solo import waiting
from games.solo.models import Round, Run, Weekday
from games.solo.modes import Mode, Slot, endless_modes
from games.solo.offline import boards
from games.solo.play import screen
from games.solo.rounds import tutorial
from games.solo.rounds.roadmap import roadmap_for


class CachedPageRequest(HttpRequest):
    """A visitor's request with no cookies, so that nothing of a player's can get into the cache."""

    is_cached = True

    def __init__(self, host: str) -> None:
        super().__init__()
        self.method, self.path, self.user = "GET", "/", AnonymousUser()
        self.META["HTTP_HOST"] = host


def lasting_slots() -> Iterator[Slot]:
    """The slots whose boards don't change from day to day."""
    yield from (Slot(mode) for mode in endless_modes() if Slot(mode).solo_mode.plays_offline)
    yield from (Slot("tutorial", number) for number in tutorial.LESSONS)
    yield from round_slots()


def round_slots() -> list[Slot]:
    return [Slot(Mode.ROUND, number) for number in Round.objects.values_list("number", flat=True)]


def lasting_pages(request: CachedPageRequest, now: datetime) -> dict[str, str]:
    """The HTML for each address."""
    pages = {
        slot.url: _game_page(boards.unplayed_run(slot, now), request, now)
        for slot in lasting_slots()
    }
    pages[reverse("solo:tutorial")] = pages[Slot("tutorial", 1).url]
    context = {"roadmap": roadmap_for(None)}
    pages[reverse("solo:map")] = render_to_string("solo/rounds/map.html", context, request)
    return pages


def daily_pages(request: CachedPageRequest, day: date, now: datetime) -> dict[str, str]:
    slot = Slot(Mode.DAILY, day=day)
    run = boards.unplayed_run(slot, now)
    if not boards.may_give_out(run):
        return {}
    return dict.fromkeys([reverse("solo:daily"), slot.url], _game_page(run, request, now))


def home_context(day: date, now: datetime) -> dict[str, Any]:
    """Each slot's title and a picture of it, from which the home page's script makes its list."""
    pictures: dict[Slot, Cells] = {
        slot: tuple(boards.unplayed_run(slot, now).cells)
        for slot in lasting_slots()
        if slot.solo_mode.is_on_record
    }
    pictures[Slot(Mode.CLASSIC)] = waiting.SAMPLE_CELLS
    pictures[Slot(Mode.DAILY, day=day)] = (0,) * Weekday.terms_on(day).side ** 2
    return {
        "slots": {
            slot.url: {"title": slot.title, "cells": cells} for slot, cells in pictures.items()
        },
        "empty_boards": sorted({(0,) * len(cells) for cells in pictures.values()}),
    }


def _game_page(run: Run, request: CachedPageRequest, now: datetime) -> str:
    context = screen.whole(run, request, now) | boards.context(run, request, now)
    context |= {"ticket": "", "tiles": ""}  # The page's script puts the player's own board here.
    return render_to_string("solo/play/page.html", context, request)
