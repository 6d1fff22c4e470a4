"""Players and a spectator of matches, live and by days, through the faults, and their checks."""

import re
import time
from contextlib import suppress

from games.matches.models import Match
from games.rules.time_controls import DAY_MINUTES
from tests.faults.crowd import CONNECTION_ERRORS, CrowdPlayer
from tests.matches.live.client import Table


class MatchPlayer(CrowdPlayer):
    """Plays rated quick matches of one game, or one bot after another."""

    last_version = 60
    """Whoever is on turn after this many actions resigns, so that many matches end during a run."""

    def __init__(self, *arguments, game, bot=None):
        super().__init__(*arguments)
        self.game, self._bot = game, bot
        self.sent = {}
        """By match and version: the action meant for it, and when that was first sent."""
        self.seen = {}
        """By match and version: the cells shown, and when they first were."""
        self.latest = None
        """The match that is open, and the version that it shows."""

    def play(self):
        while True:
            match_id = self.find_match()
            while not self._follow(match_id):
                self.sleep(0.2)

    def find_match(self):
        self.latest = None
        lobby = f"/{self.game}/"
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
        with suppress(*CONNECTION_ERRORS), self.sit_down(match_id, self.game) as client:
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
        self.versions[Match, match_id] = table.version
        if self.latest not in self.seen:
            self.seen[self.latest] = table.cells, time.time()
            self.confirmed += 1
        assert self.seen[self.latest][0] == table.cells

    def _act(self, match_id, client):
        table = client.table
        if table.turn == "you" and table.pulse["running"] is not None:
            choices = [action for action in table.actions if action != "play free"]
            chosen = "resign" if table.version > self.last_version else self.rng.choice(choices)
            action, _ = self.sent.setdefault((match_id, table.version), (chosen, time.time()))
            if action == "resign":
                client.send("resign")
            else:
                client.send("act", action=action, version=table.version)


class PlayerByDays(MatchPlayer):
    """Comes to the table only for their own turns. One of a pair sends each new challenge."""

    last_version = 6

    def __init__(self, *arguments, game, challenges=None):
        super().__init__(*arguments, game=game)
        self._opponent = challenges
        self.accepted = set()

    def find_match(self):
        self.latest = None
        lobby = f"/{self.game}/"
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
                self.follow(f"{lobby}offers/{token[1]}/accept/")
                self.accepted.add(token[1])
            self.sleep(self.rng.uniform(0.1, 0.3))

    def _is_done_at(self, table):
        return table.turn == "over" or (table.turn == "opponent" and not self.should_pause.is_set())


class Spectator(MatchPlayer):
    """Watches each match of one player."""

    def __init__(self, *arguments, watches):
        super().__init__(*arguments, game=watches.game)
        self._watched = watches

    def find_match(self):
        while not (latest := self._watched.latest) or latest == self.latest:
            if self.should_pause.is_set():
                self.has_paused.set()
            self.sleep(0.1)
        return latest[0]


def has_caught_up(match_player):
    live = match_player.player.seats.filter(ended_at=None).values_list("match", "match__version")
    return match_player.latest in (list(live) or [None])


def check_actions(match_player):
    """Every board that was shown is in the record, and the seat's actions are those it sent."""
    count = 0
    matches = {seat.match_id: seat for seat in match_player.player.seats.select_related("match")}
    boards = {}
    for match_id, seat in matches.items():
        boards[match_id, 0] = seat.match.opening.board
        for version, step in enumerate(seat.match.replay()):
            boards[match_id, version + 1] = step.position.board
            assert step.action not in ("timeout", "call off")
            if step.seat == seat.number:
                assert step.action == match_player.sent[match_id, version][0]
                count += 1
    for moment, (cells, _) in match_player.seen.items():
        assert boards[moment] == cells
    return count


def check_spectator(spectator):
    for match in Match.objects.filter(pk__in={match_id for match_id, _ in spectator.seen}):
        boards = [match.opening.board, *(step.position.board for step in match.replay())]
        for (match_id, version), (cells, _) in spectator.seen.items():
            assert match_id != match.pk or boards[version] == cells
    return len(spectator.seen)


def check_challenges_by_days(invited):
    """Each accepted challenge made one match. The pair's first match needed none."""
    assert invited.player.seats.count() - 1 == len(invited.accepted) > 0
    return len(invited.accepted)


def check_clocks(match_players, outages):
    """No action was charged more than the time that the site was up since the one before."""
    sent = [
        (*key, at) for match_player in match_players for key, (_, at) in match_player.sent.items()
    ]
    seen = [
        (*key, at) for match_player in match_players for key, (_, at) in match_player.seen.items()
    ]
    spanning = 0
    for match in Match.objects.all():
        sends, views = ([(v, at) for m, v, at in notes if m == match.id] for notes in (sent, seen))
        for version, step in enumerate(match.replay()):
            start = max([match.created_at.timestamp()] + [at for v, at in sends if v < version])
            end = min([time.time()] + [at for v, at in views if v > version])
            overlaps = [min(end, up) - max(start, down) for down, up in outages]
            down_time = sum(max(0, overlap) for overlap in overlaps)
            assert step.elapsed_ms <= (end - start - down_time) * 1000 + 2, (
                match,
                version,
                step.action,
            )
            spanning += down_time > 0
    assert spanning
    return spanning
