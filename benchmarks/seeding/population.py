"""A year of a site's life: ten games a player, and a few players who have played most of them.

Rows are copies of a few real games, under other players, dates and scores. A row only needs a
realistic size and a possible result, except that a daily's page replays the attempt's moves.
"""

import random
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from functools import cache
from itertools import accumulate
from typing import Any

from django.contrib.sessions.models import Session
from django.db import connection, models, transaction
from django.utils import timezone

from accounts.models import Player
from benchmarks.seeding.matches import play_a_while
from benchmarks.seeding.players import logged_in
from benchmarks.seeding.runs import steps_of
from games.matches.lobby.models import Offer
from games.matches.models import Match, Outcome, Seat
from games.matches.play import changes, pairing, writer
from games.matches.ratings.models import Rating, RatingChange
from games.records.models import TileCheck
from games.records.rankings.writer import rebuild
from games.rules import daily
from games.rules.runs import to_letters
from games.rules.terms import Terms
from games.solo.models import Ending, Round, Run, Weekday
from games.solo.modes import Mode

_GAMES_A_PLAYER = 10
_VIEWERS = {"veteran": 1_000, "newcomer": 10}
"""How many games each viewer has, on a site of any size. Their scores are low."""
_MODES = {Mode.CLASSIC: 4, Mode.EASY: 1, Mode.ROUND: 3, Mode.DAILY: 2}
_YEAR = timedelta(days=365)

Row = dict[str, Any]


def populate(players: int) -> dict[str, str]:
    """Fill the site, and return the viewers' sessions."""
    viewers = {kind: logged_in("Viewer") for kind in _VIEWERS}
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size = -500000")
    with transaction.atomic():
        population = Population(players, {viewers[kind][0].pk: n for kind, n in _VIEWERS.items()})
        population.play()
    rebuild()
    # The runs' moves are made up, and a real site would have checked them long ago.
    TileCheck.objects.update(status=TileCheck.Status.DONE)
    population.fill_lobby()
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return {kind: session for kind, (_, session) in viewers.items()}


class Population:
    def __init__(self, players: int, viewers: dict[int, int]) -> None:
        self._chance, self._now = random.Random(0), timezone.now()
        self._viewers = viewers
        model, key = logged_in()
        ids = self._ids = range(model.pk + 1, model.pk + 1 + players - Player.objects.count())
        self._guests = set(ids[::5])
        _copy(model, map(self._player, ids))
        _copy(Session.objects.get(pk=key), ({"session_key": f"{pk:032}"} for pk in ids))
        self._activity = list(accumulate(self._chance.lognormvariate(0, 1.3) for _ in ids))
        self._games = players * _GAMES_A_PLAYER

    def play(self) -> None:
        """A fifth of the games are matches. A tenth of the players have played today's daily."""
        today = [*self._viewers, *self._ids[1::10]]
        matches = [pk for pk, games in self._viewers.items() for _ in range(games // 5)]
        matches += self._random_players(self._games // 5 - len(matches))
        runs = [pk for pk, games in self._viewers.items() for _ in range(games * 4 // 5 - 1)]
        runs += self._random_players(self._games - len(matches) - len(today) - len(runs))
        self._chance.shuffle(runs)
        self._chance.shuffle(matches)
        self._play_runs(runs, today)
        self._play_matches(matches)

    def fill_lobby(self) -> None:
        """One player in a hundred is in a live match, and one in five hundred has an offer up."""
        size = Player.objects.count()
        idle = iter(Player.objects.filter(pk__in=self._ids[: size // 50]))
        with transaction.atomic():
            for _ in range(max(1, size // 200)):
                play_a_while(
                    pairing.start_match(next(idle), next(idle), game="ex").id, self._chance, 30
                )
            for _ in range(size // 500):
                Offer.objects.create(player=next(idle), minutes=10, expires_at=self._now + _YEAR)

    def _player(self, pk: int) -> Row:
        name = f"Player {pk}"
        return {
            "id": pk,
            "username": name,
            "name_key": name.lower(),
            "is_guest": pk in self._guests,
        }

    def _random_players(self, count: int) -> list[int]:
        return self._chance.choices(self._ids, cum_weights=self._activity, k=count)

    def _moments(self, count: int) -> Iterator[datetime]:
        """Oldest first, as rows are in a real table."""
        return (self._now - _YEAR * (1 - (number + 1) / count) for number in range(count))

    def _play_runs(self, players: list[int], today: list[int]) -> None:
        steps = steps_of(Terms(4), "classic/0", 200)
        letters = to_letters(step.direction for step in steps)
        model = Run(seed="0" * 32, **steps[-1].after._asdict())
        endless = {Mode.CLASSIC: Terms(4), Mode.EASY: Terms(5)}
        rounds = {round_.number: round_.terms for round_ in Round.objects.all()}
        week = {weekday.number: weekday.terms for weekday in Weekday.objects.all()}
        day = daily.day_of(self._now)
        field = Run._meta.get_field("stored_terms")
        to_json = cache(lambda terms: field.get_db_prep_save(terms.dump(), connection))
        real_moves = cache(
            lambda terms: to_letters(s.direction for s in steps_of(terms, model.seed, terms.limit))
        )
        dailies: set[tuple[int, date]] = {(player, day) for player in today}

        def row(player: int, mode: Mode, when: datetime) -> Row:
            chance, is_endless, number = self._chance, mode in endless, 0
            score = 4 * int(chance.lognormvariate(7 if is_endless else 4.5, 0.9)) + 4
            if player in self._viewers:
                score = min(score, 4 * chance.randrange(150, 300))
            if mode == Mode.ROUND:
                number = min(len(rounds), 1 + int(chance.expovariate(0.15)))
            terms = endless.get(mode) or rounds.get(number) or week[when.weekday()]
            if is_endless:
                ending, moves = Ending.OVER, score // 14 + 20
            elif player in self._viewers or chance.random() < 0.75:
                ending, moves = Ending.CLEARED, chance.randint(terms.limit // 2 + 1, terms.limit)
            else:
                ending, moves = Ending.LOST, terms.limit
            line = (
                real_moves(terms) if mode == Mode.DAILY else letters * (1 + moves // len(letters))
            )
            return {
                "player": player,
                "mode": mode.value,
                "number": number,
                "day": str(when.date()) if mode == Mode.DAILY else None,
                "stored_terms": to_json(terms),
                "score": score,
                "moves_made": moves,
                "largest_tile": 1 << max(3, score.bit_length() - 4),
                "moves": line[:moves],
                "ending": str(ending),
                "stars": terms.stars(moves) if ending == Ending.CLEARED else 0,
                "finished_at": _as_stored(when),
            }

        def rows() -> Iterator[Row]:
            modes = self._chance.choices(list(_MODES), list(_MODES.values()), k=len(players))
            for player, mode, when in zip(players, modes, self._moments(len(players)), strict=True):
                if mode == Mode.DAILY and (player, when.date()) in dailies:
                    mode = Mode.CLASSIC
                elif mode == Mode.DAILY:
                    dailies.add((player, when.date()))
                yield row(player, mode, when)
            yield from (row(player, Mode.DAILY, self._now) for player in today)

        _copy(model, rows())

    def _play_matches(self, players: list[int]) -> None:
        model = pairing.start_match(*Player.objects.filter(pk__in=self._ids[:2]), game="ex")
        play_a_while(model.id, self._chance, 120)
        writer.change(model.id, lambda state, now: changes.resign(state, now, 1))
        model.refresh_from_db()
        matches, seats, rating_changes = [], [], []
        ratings: dict[int, list[int]] = {}
        pairs = zip(players[1:], self._random_players(len(players) - 1), strict=True)
        for (one, other), when in zip(
            pairs, map(_as_stored, self._moments(len(players))), strict=False
        ):
            if one == other:
                other = self._ids[one == self._ids[0]]
            pair = (
                (other, one)
                if one in self._viewers and self._chance.random() < 0.6
                else (one, other)
            )
            match_id, rated = Match().id, self._guests.isdisjoint(pair)
            matches.append({"id": match_id, "rated": rated, "created_at": when, "ended_at": when})
            for number, player in enumerate(pair):
                seat = {"match": match_id, "player": player}
                outcome = str(Outcome.LOST if number else Outcome.WON)
                seats.append(seat | {"number": number, "ended_at": when, "outcome": outcome})
                if rated:
                    past = ratings.setdefault(player, [1500])
                    change = self._chance.randint(20, 120) // min(len(past), 10)
                    past.append(max(100, past[-1] + (-change if number else change)))
                    step = {"before": past[-2], "after": past[-1], "number": len(past) - 1}
                    rating_changes.append(seat | step | {"created_at": when})
        _copy(model, matches)
        _copy(Seat(score=400), seats)
        _copy(RatingChange(), rating_changes)
        Rating.objects.bulk_create(
            Rating(
                player_id=player,
                mu=past[-1],
                shown=past[-1],
                matches=len(past) - 1,
                opponents=len(past) - 1,
            )
            for player, past in ratings.items()
        )


def _as_stored(moment: datetime) -> str:
    return str(moment.replace(tzinfo=None))


def _copy(model: models.Model, rows: Iterable[Row]) -> None:
    """Insert copies of a row, with some fields changed to values as SQLite stores them.

    `bulk_create` would take minutes over this many.
    """
    fields = model._meta.concrete_fields
    usual = {f.name: f.get_db_prep_save(getattr(model, f.attname), connection) for f in fields}
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks})",
            [tuple((usual | row).values()) for row in rows],
        )
