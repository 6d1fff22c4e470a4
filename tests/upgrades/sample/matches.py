"""The sample's matches, live and by days, and its challenges."""

from games.matches import registry
from games.matches.live.bot_worker import choose_actions
from games.matches.lobby import offers
from games.matches.lobby.by_days import challenges
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play import from_here as match_from_here
from games.matches.play.pairing import start_practice
from games.realtime.process import this_process
from games.records.models import MatchReview
from games.rules.time_controls import DAY_MINUTES, NO_CLOCK
from tests.matches import tables
from tests.matches.by_days.helpers import by_days
from tests.upgrades.sample.people import account


def finish_matches(ada, bo, game):
    """A rated match, which is returned, and an assisted one against a bot."""
    this_process().clock.beat()
    rated = tables.begin(ada, bo, game=game, rated=True)
    practice = start_practice(ada, "easy", game=game, open_scores=True, hints=True)
    tables.do(practice, changes.arrive, 0)
    for match in (rated, practice):
        while not (state := writer.read(match.id)).is_over:
            this_process().clock.beat()
            bot = registry.get(game).bots["medium" if state.position.turn else "easy"]
            opening = match.rules, match.opening, match.opening_clocks
            for action in choose_actions(bot, *opening, Match.objects.get(pk=match.id).actions):
                if tables.play(match, action).is_over:
                    break
    MatchReview.ask_for(rated.seats.get(player=ada))
    return tables.stored(rated)


def leave_matches_unfinished(ada, bo, guest, finished):
    """One called off, one live in each game, two paused, and a challenge."""
    this_process().clock.beat()
    tables.do(tables.begin(ada, bo, private=True), changes.call_off, 1)
    offers.post(account("Cy"), 10, game="ex", private=True, rated=False, watchable=True)
    tables.play(tables.begin(ada, bo, minutes=30), "end", "end")
    tables.take_turns(tables.begin(guest, account("Di"), game="versus", minutes=10), 2)
    taken_over = match_from_here.start(finished, 10, bo, "hard")
    tables.do(taken_over, changes.arrive, taken_over.seat_of(bo))
    tables.take_turns(taken_over, 1)  # One that is never played is soon deleted.
    start_practice(bo, "medium", game="versus", minutes=NO_CLOCK)


def play_by_days(player, friend):
    """It is `player`'s turn in each game. They have a challenge to answer, and a link out."""
    for game in registry.GAMES:
        tables.take_turns(by_days(player, friend, days=3, game=game), 2)
    challenges.send(friend, player.pk, DAY_MINUTES, game="versus")
    challenges.make_link(player, 7 * DAY_MINUTES, game="ex")
