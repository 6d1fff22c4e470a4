"""Players who play alone through the faults, online and offline, and their checks."""

import itertools
import json
from collections import defaultdict

from games.rules.board import Direction
from games.rules.runs import advance, from_letters, opening, outcome, to_letters
from games.solo.models import Run
from games.solo.rounds.stock import stock_rounds
from tests.faults.crowd import KEYS, CrowdPlayer
from tests.solo.offline.uploading import OfflineGame
from tests.solo.playing import Screen


class SoloPlayer(CrowdPlayer):
    """Plays the Daily Board, then rounds for three stars and Classic by turns."""

    most_keys = 5
    """In one post."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.keys = defaultdict(list)
        """By run, the keys that were answered."""
        self.shown = {}
        """By run, the last cells shown."""
        self._tokens = itertools.count()

    def play(self):
        self.play_at("/daily/", self.random_keys())
        for round_ in itertools.cycle(stock_rounds()):
            self.play_at(f"/rounds/{round_.number}/", from_letters(round_.solution))
            self.play_at("/classic/", itertools.islice(self.random_keys(), 60))

    def random_keys(self):
        return (self.rng.choice(KEYS) for _ in itertools.count())

    def play_at(self, path, keys):
        screen = Screen(self, path)
        while screen["hint"] and (
            batch := list(itertools.islice(keys, self.rng.randint(1, self.most_keys)))
        ):
            self.sleep(self.rng.uniform(0.02, 0.1))
            self.pause_if_asked()
            response = screen.move(*batch, token=f"post{next(self._tokens)}")
            assert response.status_code == 200, response.text
            self.confirmed += 1
            if run_id := self.note_run(screen):
                self.keys[run_id] += batch
                self.shown[run_id] = screen["cells"]
        return screen


class Uploader(CrowdPlayer):
    """Plays offline, and uploads each game a few times as it grows.

    Few kills fall between a commit and its reply, so every upload is sent again as if one had.
    """

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.games = {}
        """By the run that each was saved as."""

    def play(self):
        while True:
            game = OfflineGame(self, player=self.player)
            for _ in range(3):
                self._upload_twice(game.circle(self.rng.randint(1, 10)))
            self._upload_twice(game.give_up())

    def _upload_twice(self, game):
        saved = self._upload(game)
        assert self.games.setdefault(int(saved["run"]), game) is game
        self.versions[Run, int(saved["run"])] = saved["version"]
        self.sleep(self.rng.uniform(0.1, 0.3))
        assert self._upload(game) == saved
        self.confirmed += 1
        self.pause_if_asked()

    def _upload(self, game):
        # A sending that a kill has cut off may yet overtake this one, on the other server.
        while (response := self.post("/play/upload/", game.form())).status_code == 409:
            self.sleep(0.2)
        assert response.status_code == 200, response.text
        return json.loads(response.text)


def check_runs(solo_player):
    """The stored runs are exactly those that the confirmed keys make."""
    runs = solo_player.player.runs.in_bulk()
    assert runs.keys() == solo_player.keys.keys()
    for run in runs.values():
        position, moves = opening(run.terms, run.seed), []
        for key in map(Direction, solo_player.keys[run.pk]):
            is_over = outcome(position, run.terms)
            if not is_over and (step := advance(position, key, run.terms, run.seed)):
                position = step.after
                moves.append(key)
        assert run.moves == to_letters(moves)
        assert ",".join(map(str, run.cells)) == solo_player.shown[run.pk]
    return sum(run.moves_made for run in runs.values())


def check_uploads(uploader):
    """Each game is one run, with its last upload's moves."""
    runs = uploader.player.runs.in_bulk()
    assert runs.keys() == uploader.games.keys()
    assert len(set(uploader.games.values())) == len(runs)
    for run_id, game in uploader.games.items():
        run = runs[run_id]
        assert (run.moves, bool(run.ending)) == (game.moves, "is_given_up" in game.fields)
        assert run.receipts.get().revision == game.fields["revision"]
    return uploader.confirmed
