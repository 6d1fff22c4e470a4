"""A player who challenges a friend with each finished run, the friend, and their check."""

from queue import SimpleQueue

from games.races.models import Race
from games.solo.modes import Mode, Slot
from tests.faults.crowd import KEYS
from tests.faults.solo_players import SoloPlayer


class Challenger(SoloPlayer):
    """Plays on 3×3, where a run is soon over."""

    most_keys = 16

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.links = {}
        """By run, the address of its challenge."""
        self.unanswered = SimpleQueue()

    def play(self):
        while True:
            screen = self.play_at(Slot(Mode.THREE).url, self.random_keys())
            run_id = self.note_run(screen)
            self.links[run_id] = self.follow("/races/challenge/", {"run": run_id})
            self.unanswered.put(self.links[run_id])


class Friend(SoloPlayer):
    """Joins each challenge, makes a few moves, finishes and challenges back."""

    def __init__(self, *arguments, challenger):
        super().__init__(*arguments)
        self._unanswered = challenger.unanswered
        self.answers = {}
        """By the address of a challenge, that of the challenge back."""

    def play(self):
        while True:
            self.wait_for(self._unanswered.qsize)
            link = self._unanswered.get()
            self.follow(f"{link}join/", {"name": "Friend"})
            self.play_at(link, iter(KEYS * 4))
            self.follow(f"{link}finish/")
            self.answers[link] = self.follow(f"{link}challenge-back/")


def check_challenges(challenger, friend):
    """Each press made one race, and each result is its run's. Returns how many races there are."""
    races = Race.objects.filter(series__host=challenger.player)
    links = [*challenger.links.values(), *friend.answers.values()]
    assert sorted(race.get_absolute_url() for race in races) == sorted(links)
    assert friend.answers
    for run_id, link in challenger.links.items():
        entries = list(races.get(entries__run=run_id).entries.results().order_by("pk"))
        players = [challenger.player, friend.player] if link in friend.answers else None
        assert players in (None, [entry.run.player for entry in entries])
        assert [entry.score for entry in entries] == [entry.run.score for entry in entries]
    return len(links)
