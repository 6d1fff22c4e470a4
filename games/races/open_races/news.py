"""What open races put in a player's inbox: a score to beat, and results that they haven't seen."""

from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import connection
from django.db.models import Exists, OuterRef, Subquery, Value
from django.db.models.functions import Coalesce
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import DELETED_PLAYER
from games.inbox import notices, waiting
from games.inbox.models import Block
from games.inbox.waiting import Item, Kind
from games.races.models import Entry, Race, Start, Status
from games.races.signals import attempt_finished, race_ended, race_opened

_RESULTS_ARE_NEWS_FOR = timedelta(weeks=1)
"""How long after a race has closed its unseen results stay in the inbox."""
_WARNING = timedelta(hours=12)
"""A racer who hasn't played is reminded this long before the race closes."""
_LONG_AGO = datetime.fromtimestamp(0, UTC)
_IN_RECENT_RACES = (
    "SELECT player_id FROM races_racer AS racer JOIN races_entry ON racer_id = racer.id "
    "JOIN races_race AS race ON race.id = race_id WHERE player_id IN ({ids}) AND closes_at > %s"
)


@waiting.source
def _items(player_ids: Collection[int]) -> Iterator[Item]:
    since = timezone.now() - _RESULTS_ARE_NEWS_FOR
    player_ids = waiting.players_in(
        _IN_RECENT_RACES, player_ids, connection.ops.adapt_datetimefield_value(since)
    )
    if not player_ids:
        return
    unseen_since = Coalesce(OuterRef("seen_at"), OuterRef("finished_at"), Value(_LONG_AGO))
    # A blocked racer's result is passed over, or it would hide the results below it.
    blocks = Block.objects.filter(
        player=OuterRef(OuterRef("racer__player")), blocked=OuterRef("racer__player")
    )
    unseen = Entry.objects.shown().filter(
        ~Exists(blocks), race=OuterRef("race"), finished_at__gt=unseen_since
    )
    best_unseen = unseen.order_by("-score", "pk")[:1]
    entries = Entry.objects.filter(
        race__closes_at__gt=since, racer__player__in=player_ids, racer__status=Status.IN
    )
    entries = entries.select_related("racer", "race__series", "race__sender")
    with_rivals: Iterable[Any] = entries.annotate(
        # Not one JSONObject: on SQLite, Django takes the write lock to find out whether it can use
        # that, and a thread that fails to get the lock once refuses it from then on.
        rival_name=Subquery(best_unseen.values("name")),
        rival_score=Subquery(best_unseen.values("score")),
        rival_player=Subquery(best_unseen.values("racer__player")),
    )
    for entry in with_rivals:
        rival = {"name": entry.rival_name, "score": entry.rival_score, "player": entry.rival_player}
        describe = _result if entry.finished_at else _race_to_play
        if item := describe(entry, None if entry.rival_name is None else rival):
            yield item


def _result(entry: Entry, rival: dict[str, Any] | None) -> Item | None:
    if not (rival and _is_news(entry, rival["score"])):
        return None
    if rival["score"] > entry.score:
        title = _("%(name)s beat your score")
    elif rival["score"] == entry.score:
        title = _("%(name)s matched your score")
    else:
        title = _("%(name)s didn’t beat your score")
    scores = {"theirs": intcomma(rival["score"]), "yours": intcomma(entry.score)}
    detail = _("%(theirs)s against your %(yours)s") % scores
    sender = {"sender_id": rival["player"], "sender_name": rival["name"]}
    return _item(entry, Kind.RESULT, title % _named(rival), detail, **sender)


def _is_news(entry: Entry, rival_score: int) -> bool:
    """Friends hear of every result. In a host's race, which may be large, only of a better one."""
    return entry.race.is_challenge or rival_score > entry.score


def _race_to_play(entry: Entry, leader: dict[str, Any] | None) -> Item | None:
    race = entry.race
    if race.is_closing or not race.closes_at:
        return None
    sender_id = race.sender.player_id if race.sender else race.series.host_id
    if leader:
        title = _("Beat %(name)s’s score of %(score)s") % _named(leader)
    elif entry.run_id or sender_id == entry.racer.player_id or not race.is_challenge:
        title = _("Play your open race")
    else:
        return None  # The others are challenged once the sender has set a score.
    return _item(
        entry,
        Kind.CHALLENGE if race.is_challenge else Kind.EVENT,
        title,
        race.terms,
        sender_id=None if sender_id == entry.racer.player_id else sender_id,
        # Racers never learn each other's usernames, or the host's.
        sender_name=race.sender.name if race.sender else _("the race’s host"),
        time_left=race.closes_at - timezone.now(),
        warn_at=_WARNING,
    )


def _named(rival: dict[str, Any]) -> dict[str, str]:
    return {"name": rival["name"] or str(DELETED_PLAYER), "score": intcomma(rival["score"])}


def _item(entry: Entry, kind: Kind, title: str, detail: str, **more: Any) -> Item:
    assert entry.racer.player_id
    return Item(entry.racer.player_id, kind, entry.race.get_absolute_url(), title, detail, **more)


@receiver(race_opened)
def _announce_race(race: Race, **kwargs: Any) -> None:
    player_ids = _players_in(race)
    waiting.changed(*player_ids)
    if not race.is_challenge:
        others = [each for each in player_ids if each != race.series.host_id]
        notices.send(others, race.get_absolute_url())


@receiver(attempt_finished)
def _announce_result(entry: Entry, **kwargs: Any) -> None:
    """A racer gets no second notice until they have looked at the table."""
    race = entry.race
    others = list(race.entries.shown().exclude(pk=entry.pk).select_related("racer"))
    earlier = [(each.finished_at, each) for each in others if each.finished_at]
    blocks = Block.objects.filter(player__in=_players_of(others))
    blocked_pairs = set(blocks.values_list("player", "blocked"))

    def has_blocked(racer: Entry, rival: Entry) -> bool:
        return (racer.racer.player_id, rival.racer.player_id) in blocked_pairs

    def begins_to_wait(other: Entry) -> bool:
        if has_blocked(other, entry):
            return False
        if not other.finished_at:
            return race.is_challenge and not earlier
        seen_at = other.seen_at or other.finished_at
        unseen = (each for at, each in earlier if at > seen_at and not has_blocked(other, each))
        has_news = any(_is_news(other, each.score) for each in unseen)
        return _is_news(other, entry.score) and not has_news

    def item_changes(other: Entry) -> bool:
        if other.finished_at:
            return _is_news(other, entry.score)
        return all(entry.score > each.score for _at, each in earlier)

    waiting.changed(*_players_of([entry, *filter(item_changes, others)]))
    notices.send(_players_of(filter(begins_to_wait, others)), race.get_absolute_url())


@receiver(race_ended)
def _withdraw_race(race: Race, **kwargs: Any) -> None:
    if race.start == Start.OPEN:
        waiting.changed(*_players_in(race))


def _players_of(entries: Iterable[Entry]) -> list[int]:
    return [entry.racer.player_id for entry in entries if entry.racer.player_id]


def _players_in(race: Race) -> list[int]:
    racers = race.series.racers.filter(status=Status.IN)
    return [each for each in racers.values_list("player", flat=True) if each]
