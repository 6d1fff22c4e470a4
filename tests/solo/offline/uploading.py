"""Plays a game as a browser does offline, and uploads it."""

import itertools
import json
import re
from dataclasses import replace
from html import unescape

from django.utils import timezone

from games.rules import runs
from games.rules.chance import opening_board
from games.rules.terms import BrowserTiles, Terms
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import writer

OWN_SEED = "0123456789abcdef" * 2
MIDDLE = [0] * 12 + [2] + [0] * 12
_ids = itertools.count(1)


def board_data(html):
    return json.loads(unescape(re.search(r'"offline-board-data"[^>]*>(.*?)</script>', html)[1]))


def cached_pages(client, **headers):
    """The HTML for each address that a service worker holds."""
    replies = (client.get(f"/offline/pages/{n}/", headers=headers) for n in ("lasting", "today"))
    return {
        path: "\n".join(pack["lines"][number] for number in numbers)
        for pack in (reply.json() for reply in replies)
        for path, numbers in pack["pages"].items()
    }


def fetch_board(client, slot):
    query = {"mode": slot.mode, "number": slot.number, "day": slot.day or ""}
    return client.get("/offline/board/", query)


def play_online(run, letters):
    run = Run.objects.get(pk=run.pk)
    writer.move(run, writer.steps_for(run, runs.from_letters(letters)), timezone.now())
    return Run.objects.get(pk=run.pk)


class OfflineGame:
    """A new game in a slot, or one that goes on from a run as it is now."""

    def __init__(self, client, slot=None, *, run=None, player=None):
        slot = run.slot if run else slot or Slot(Mode.CLASSIC)
        self.client, self.source = client, run
        self.fields = {
            "game_id": f"{next(_ids):032x}",
            "revision": 0,
            "player_id": run.player_id if run else player.pk if player else 0,
            "deal": board_data(fetch_board(client, slot).text)["deal"],
            "run_id": run.pk if run else 0,
            "version": run.version if run else 0,
            **dict.fromkeys(["played_ms", "started_ago", "moved_ago"], 0),
        }
        dealt = run or slot.solo_mode.deal(slot, None, timezone.now())
        self.terms, self.seed, self.moves = dealt.terms, dealt.seed, dealt.moves
        if not run and dealt.is_endless:
            side = dealt.terms.side
            self.terms = Terms(side, opening=opening_board(side, OWN_SEED))
            self.with_own_tiles(after=0)
        self.kept = len(self.moves)
        self.position = run.position if run else runs.opening(self.terms, self.seed)

    def with_own_tiles(self, after):
        self.terms = replace(self.terms, browser_tiles=BrowserTiles(after, OWN_SEED))
        return self

    def play(self, keys, most=None):
        """Keys that slide nothing are passed over, and play stops at the end or after `most`."""
        stop = most and self.position.moves_made + most
        for direction in runs.from_letters(keys):
            if runs.outcome(self.position, self.terms) or self.position.moves_made == stop:
                break
            if step := runs.advance(self.position, direction, self.terms, self.seed):
                self.position, self.moves = step.after, self.moves + direction[0]
                self.fields["revision"] += 1
        return self

    def circle(self, most=None):
        return self.play("ldru" * (most or 5000), most)

    def undo(self):
        self.moves = self.moves[:-1]
        self.kept = min(self.kept, len(self.moves))
        self.position = runs.opening(self.terms, self.seed)
        for step in runs.replay(self.moves, self.terms, self.seed):
            self.position = step.after
        self.fields |= {"has_undo": "true", "revision": self.fields["revision"] + 1}
        return self

    def give_up(self):
        self.fields |= {"is_given_up": "true", "revision": self.fields["revision"] + 1}
        return self

    def form(self, **changes):
        after, seed = self.terms.browser_tiles or (0, "")
        own = {"kept": self.kept, "moves": self.moves[self.kept :], "seed": seed}
        own |= {"seed_after": after, "cells": _text(self.position.cells)}
        return self.fields | own | {"opening": _text(self.terms.opening)} | changes

    def upload(self, **changes):
        return self.client.post("/play/upload/", self.form(**changes)).json()


def _text(cells):
    return ",".join(map(str, cells))
