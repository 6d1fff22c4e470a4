"""Scripted players who keep playing through faults, and note what they sent and were shown.

They recover only as the pages' scripts do: a post is sent again with the same token, a lost
socket is opened again, and an unanswered action is repeated with the same version.
"""

import itertools
import random
import re
import threading
import time
from collections import defaultdict
from contextlib import suppress
from http.client import HTTPException

from websockets.exceptions import WebSocketException

from games.rules.runs import from_letters
from games.rules.time_controls import DAY_MINUTES
from games.solo.rounds.stock import stock_rounds
from tests.matches.live.client import Table
from tests.solo.playing import Screen
from tests.support.visitors import Visitor

CONNECTION_ERRORS = (OSError, HTTPException, WebSocketException)
KEYS = ["left", "down", "right", "up"]
_LAST_VERSION = 60
"""Whoever is on turn after this many actions resigns, so that many matches end during a run."""


class _Stopped(Exception):
    pass


class CrowdPlayer(Visitor):
    """Plays on a thread of its own, and sends each request to any of the servers."""

    def __init__(self, servers, name, seed):
        super().__init__(servers[0], name)
        self.servers, self.rng = servers, random.Random(f"{seed}/{name}")
        self.confirmed = 0
        self.should_pause, self.has_paused = threading.Event(), threading.Event()
        self.should_stop = threading.Event()

    def run(self):
        with suppress(_Stopped):
            self.play()

    def sleep(self, seconds):
        if self.should_stop.wait(seconds):
            raise _Stopped

    def request(self, *arguments):
        while True:
            self.server = self.rng.choice(self.servers)
            with suppress(*CONNECTION_ERRORS):
                response = super().request(*arguments)
                if response.status_code != 503:
                    assert response.status_code < 500, self.server.log.read_text()
                    return response
            self.sleep(0.2)


class SoloPlayer(CrowdPlayer):
    """Plays the Daily Board, then rounds for three stars and Classic by turns."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.keys = defaultdict(list)
        """By run, the keys that were answered."""
        self.shown = {}
        """By run, the last cells shown."""
        self._tokens = itertools.count()

    def play(self):
        self._play("/daily/", self._random_keys())
        for round_ in itertools.cycle(stock_rounds()):
            self._play(f"/rounds/{round_.number}/", from_letters(round_.solution))
            self._play("/classic/", itertools.islice(self._random_keys(), 60))

    def _random_keys(self):
        return (self.rng.choice(KEYS) for _ in itertools.count())

    def _play(self, path, keys):
        screen = Screen(self, path)
        while screen["hint"] and (batch := list(itertools.islice(keys, self.rng.randint(1, 5)))):
            self.sleep(self.rng.uniform(0.02, 0.1))
            if self.should_pause.is_set():
                self.has_paused.set()
                self.sleep(None)
            response = screen.move(*batch, token=f"post{next(self._tokens)}")
            assert response.status_code == 200, response.text
            self.confirmed += 1
            if run_id := int(screen.fields["run"] or 0):
                self.keys[run_id] += batch
                self.shown[run_id] = screen["cells"]


class MatchPlayer(CrowdPlayer):
    """Plays rated quick matches of one game, or one bot after another."""

    def __init__(self, *arguments, game, bot=None):
        super().__init__(*arguments)
        self._game, self._bot = game, bot
        self.sent = {}
        """By match and version: the action meant for it, and when that was first sent."""
        self.seen = {}
        """By match and version: the cells shown, and when they first were."""
        self.latest = None
        """The match that is open, and the version that it shows."""

    def play(self):
        while True:
            match_id = self._find_match()
            while not self._follow(match_id):
                self.sleep(0.2)

    def _find_match(self):
        self.latest = None
        lobby = f"/{self._game}/"
        link = re.compile(rf'{lobby}(\w+)/"[^>]*>(Return to|Resume)')
        while not (own := link.search(self.get(lobby).text)):
            if self.should_pause.is_set():
                self.has_paused.set()
            elif self._bot:
                self.post(f"{lobby}practise/", {"level": self._bot})
            else:
                self.post(f"{lobby}quick/", {"rated": "on"})
            self.sleep(self.rng.uniform(0.1, 0.3))
        return own[1]

    def _follow(self, match_id):
        """True once the player is done at the table, and False if the socket is lost before."""
        self.server = self.rng.choice(self.servers)
        with suppress(*CONNECTION_ERRORS), self.sit_down(match_id, self._game) as client:
            due = 0
            while not (client.table and self._is_done_at(client.table)):
                self.sleep(0)
                with suppress(TimeoutError):
                    if isinstance(table := client.receive(0.05), Table):
                        due = time.monotonic() + self.rng.uniform(0.02, 0.2)
                        self._note(match_id, table)
                if self.should_pause.is_set():
                    self.has_paused.set()
                elif client.table and time.monotonic() > due:
                    due = time.monotonic() + 1
                    self._act(match_id, client)
            return True
        return False

    def _is_done_at(self, table):
        return table.turn == "over"

    def _note(self, match_id, table):
        if self.latest and self.latest[0] == match_id:
            assert table.version >= self.latest[1], "A confirmed action was taken back."
        self.latest = match_id, table.version
        if self.latest not in self.seen:
            self.seen[self.latest] = table.cells, time.time()
            self.confirmed += 1
        assert self.seen[self.latest][0] == table.cells

    def _act(self, match_id, client):
        table = client.table
        if table.turn == "you" and table.pulse["running"] is not None:
            choices = [action for action in table.actions if action != "play free"]
            chosen = "resign" if table.version > _LAST_VERSION else self.rng.choice(choices)
            action, _ = self.sent.setdefault((match_id, table.version), (chosen, time.time()))
            if action == "resign":
                client.send("resign")
            else:
                client.send("act", action=action, version=table.version)


class PlayerByDays(MatchPlayer):
    """Comes to the table only for their own turns. One of a pair sends each new challenge."""

    def __init__(self, *arguments, game, challenges=None):
        super().__init__(*arguments, game=game)
        self._opponent = challenges

    def _find_match(self):
        self.latest = None
        lobby = f"/{self._game}/"
        while True:
            page = self.get(f"{lobby}yours/").text
            buttons = "Play|Open" if self.should_pause.is_set() else "Play"
            if own := re.search(rf'{lobby}(\w{{12}})/"[^>]*>({buttons})<', page):
                return own[1]
            if self.should_pause.is_set():
                self.has_paused.set()
            elif self._opponent and 'id="own-' not in page:
                form = {"opponent": self._opponent.pk, "minutes": DAY_MINUTES}
                self.post(f"{lobby}opponents/challenge/", form)
            elif not self._opponent and (token := re.search(r"/challenge/(\w+)/", page)):
                self.post(f"{lobby}offers/{token[1]}/accept/")
            self.sleep(self.rng.uniform(0.1, 0.3))

    def _is_done_at(self, table):
        return table.turn == "over" or (table.turn == "opponent" and not self.should_pause.is_set())
