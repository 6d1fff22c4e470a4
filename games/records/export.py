"""All of a player's data as one JSON file.

It leaves out whatever would give away tiles or cards that are still to be played.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from datetime import datetime
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.views import redirect_to_login
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET

from accounts.admin.log import entries_about
from accounts.guests import known_player
from accounts.models import Player
from accounts.security.limits import Limit
from accounts.security.lockouts import failures_of
from games.bots.review import Verdict
from games.coach.review import Moment
from games.coach.rounds.review import Slip
from games.matches.lobby.models import Offer
from games.matches.models import Match, MatchQuerySet
from games.matches.ratings.models import Rating
from games.matches.review import Reviewer
from games.races.access import races_open_on
from games.races.models import Entry, Race, Racer, Split
from games.records.models import MatchReview, Puzzle, RemovedScore, ReplayLink, Review, TileCheck
from games.records.reviews import goals
from games.records.reviews.words import reason_for
from games.rules import daily, streaks
from games.solo import progress
from games.solo.models import Run

FORMAT = 1

_DOWNLOAD_LIMIT = Limit(
    "exports", count=10, seconds=3600, message=gettext_lazy("Too many downloads of your data.")
)
_BATCH = 200

_Item = dict[str, Any]
_Section = Callable[[Player], Iterator[_Item]]

_sections: dict[str, _Section] = {}


def section(key: str) -> Callable[[_Section], _Section]:
    """A decorator with which an app above this one adds a list to the export."""

    def register(function: _Section) -> _Section:
        _sections[key] = function
        return function

    return register


@require_GET
def export(request: HttpRequest) -> HttpResponse:
    player, now = known_player(request), timezone.now()
    if player is None:
        return redirect_to_login(request.path)
    _DOWNLOAD_LIMIT.spend(player.pk)
    # Programs read the file, so it is the same in every language.
    with translation.override(None):
        content = "".join(_encode(_document(player, now)))
    disposition = content_disposition_header(True, f"tiledeck-{now:%Y-%m-%d}.json")
    return HttpResponse(content, "application/json", headers={"Content-Disposition": disposition})


def _document(player: Player, now: datetime) -> _Item:
    """The lists are iterators, so that a long history is never loaded all at once."""
    rankings = player.ranking_entries.order_by("ranking").values("ranking", "value", "run")
    return {
        "format": FORMAT,
        "exported_at": now,
        "account": _account(player),
        "progress": {
            "stars_by_round": progress.stars_by_round(player),
            "medal_days": streaks.medal_days(progress.stars_by_day(player).keys()),
        },
        "ratings": {rating.game: _rating(rating) for rating in player.ratings.order_by("game")},
        "runs": _runs(player, now),
        "drafts": _drafts(player),
        "player_rounds": _player_rounds(player),
        "proposals": _proposals(player),
        "matches": _matches(player),
        "live_matches": _live_matches(player),
        "offer": _offer(player),
        "challenges": _challenges(player),
        "races": _races(player),
        "joined_series": _joined_series(player),
        "hosted_series": _hosted_series(player),
        **{key: items_of(player) for key, items_of in _sections.items()},
        "rankings": iter(rankings),
        "reviews": _reviews(player),
        "match_reviews": _match_reviews(player),
        "tile_checks": _tile_checks(player),
        "mistakes": _puzzles(player),
        "shares": _shares(player),
        "blocks": _blocks(player),
        "push_subscriptions": _push_subscriptions(player),
        "failed_log_ins": _failed_log_ins(player),
        "admin_log": _admin_log(player),
    }


def _encode(document: _Item) -> Iterator[str]:
    """JSON with a line for each key, and a line for each item of an iterator."""
    text = DjangoJSONEncoder().encode
    for index, (name, value) in enumerate(document.items()):
        yield f"{',' if index else '{'}\n{text(name)}: "
        if isinstance(value, Iterator):
            yield "[" + ",".join(f"\n  {text(item)}" for item in value) + "\n]"
        else:
            yield text(value)
    yield "\n}\n"


def _pick(row: object, *names: str) -> _Item:
    return {name: getattr(row, name) for name in names}


def _account(player: Player) -> _Item:
    return {
        "name": player.plain_name,
        "also_logs_in_as": player.other_name_key,
        **_pick(player, "id", "email", "is_guest", "date_joined", "last_login", "last_seen"),
        **_pick(player, "language", "language_chosen_at", "is_staff", "is_superuser"),
        "groups": [group.name for group in player.groups.order_by("name")],
        "permissions": [permission.codename for permission in player.user_permissions.all()],
    }


def _rating(rating: Rating) -> _Item:
    changes = rating.player.rating_changes.filter(game=rating.game).order_by("id")
    current = _pick(rating, "shown", "mu", "sigma", "matches", "opponents", "provisional")
    listed = changes.values("match", "before", "after", "created_at", "number", "new_opponent")
    return current | {"changes": list(listed)}


def _runs(player: Player, now: datetime) -> Iterator[_Item]:
    live_seeds = _live_seeds(player)
    removed = RemovedScore.objects.filter(run__player=player).in_bulk()
    for run in player.runs.order_by("pk").iterator(_BATCH):
        is_secret, removal = _is_secret(run, live_seeds, now), removed.get(run.pk)
        yield {
            **_pick(run, "id", "mode", "number", "day", "started_at", "finished_at", "ending"),
            **_pick(run, "score", "stars", "largest_tile", "moves_made", "counts", "cells"),
            **_pick(run, "is_set_aside", "played_ms", "moved_at", "scored_at", "tally"),
            **_pick(run, "kept_going", "copied_from", "is_second_attempt", "is_unranked"),
            "is_coached": run.is_coached,
            "origin": run.stored_origin,
            "taken_off_rankings": removal is not None,
            "taken_off_at": removal and removal.removed_at,
            "taken_off_for_lucky_tiles": bool(removal and removal.is_too_lucky),
            "terms": _without_tiles(run.stored_terms) if is_secret else run.stored_terms,
            "seed": None if is_secret else run.seed,
            "moves": run.moves,
        }


def _live_seeds(player: Player) -> set[str]:
    """The seeds of the player's runs on which they or others can still play for a result."""
    seeds = set(player.runs.filter(finished_at=None).values_list("seed", flat=True))
    seeds |= set(races_open_on(player.runs.values("seed")).values_list("seed", flat=True))
    # A game played offline can have the seed of a ranked run that goes on. A challenge or
    # “Play from here” then hands that seed to other players.
    offline = player.runs.filter(stored_terms__has_key="browser_tiles").values("seed")
    if offline.exists():
        ranked = Run.objects.filter(finished_at=None, counts=True, is_unranked=False)
        seeds |= set(ranked.filter(seed__in=offline).values_list("seed", flat=True))
    return seeds


def _without_tiles(terms: _Item) -> _Item:
    return terms | dict.fromkeys(terms.keys() & {"first_tiles", "browser_tiles"})


def _is_secret(run: Run, live_seeds: Set[str], now: datetime) -> bool:
    """Whether someone may still play on this run's seed.

    Even a finished run's seed may be in play, since an undo after the end starts a new run on it.
    """
    if not run.ending or run.deadline is not None or run.seed in live_seeds:
        return True
    if run.day:
        return not daily.is_archived(run.day, now)
    return bool(run.terms.goal)


def _drafts(player: Player) -> Iterator[_Item]:
    """Like the other rounds here, without the seed, which would give away the coming tiles."""
    for draft in player.drafts.order_by("pk"):
        yield _pick(draft, "token", "name", "idea", "saved_at") | {"terms": draft.terms.dump()}


def _player_rounds(player: Player) -> Iterator[_Item]:
    for round_ in player.player_rounds.order_by("pk").iterator(_BATCH):
        yield {
            **_pick(round_, "id", "token", "name", "idea", "published_at", "taken_down_at"),
            "terms": round_.terms.dump(),
        }


def _proposals(player: Player) -> Iterator[_Item]:
    for proposal in player.proposals.order_by("pk").iterator(_BATCH):
        yield _pick(proposal, "requested_at", "status") | {"terms": proposal.stored_terms}


def _matches(player: Player) -> Iterator[_Item]:
    ended = _played_matches(player).filter(ended_at__isnull=False)
    for match in ended.defer(None).defer("state").order_by("ended_at").iterator(_BATCH):
        yield {
            **_pick(match, "id", "created_at", "ended_at", "private", "rated", "minutes"),
            **_pick(match, "game", "days", "unrated_because", "ended_early", "watchable"),
            **_pick(match, "assisted", "open_scores", "hints", "inherited", "takeover_turn"),
            **_pick(match, "first", "reason", "winner", "seed", "league_url"),
            "your_seat": match.seat_of(player),
            "seats": [
                {"name": s.plain_name} | _pick(s, "outcome", "score") for s in match.seats.all()
            ],
            "actions": match.actions.splitlines(),
        }


def _live_matches(player: Player) -> Iterator[_Item]:
    """Without the seed and the actions, which would show what the opponent holds."""
    for match in _played_matches(player).live().order_by("created_at"):
        yield {
            **_pick(match, "game", "created_at", "private", "rated", "minutes", "days"),
            "your_seat": match.seat_of(player),
            "seats": [{"name": seat.plain_name} for seat in match.seats.all()],
        }


def _played_matches(player: Player) -> MatchQuerySet:
    return Match.objects.filter(seats__player=player, unplayed=False).for_lists()


def _offer(player: Player) -> _Item | None:
    offer = Offer.objects.live().filter(player=player).first()
    terms = ("game", "minutes", "rated", "private", "watchable")
    return _pick(offer, *terms, "token", "created_at", "expires_at") if offer else None


def _challenges(player: Player) -> Iterator[_Item]:
    """Those by days, both sent and received. A link has no recipient."""
    challenges = Offer.objects.by_days().filter(Q(player=player) | Q(recipient=player))
    for offer in challenges.select_related("player", "recipient").order_by("pk"):
        yield {
            "from": offer.player.plain_name,
            "to": offer.recipient and offer.recipient.plain_name,
            **_pick(offer, "game", "days", "watchable", "declined"),
            **_pick(offer, "token", "created_at", "expires_at"),
        }


def _races(player: Player) -> Iterator[_Item]:
    entries = Entry.objects.filter(racer__in=_racers(player)).with_places()
    splits = defaultdict(list)
    for run_id, *split in (
        Split.objects.filter(run__player=player)
        .order_by("second")
        .values_list("run", "second", "score")
    ):
        splits[run_id].append(split)
    for entry in entries.select_related("race__series").order_by("pk").iterator(_BATCH):
        yield {
            "code": entry.race.series.code,
            **_pick(entry.race, "number", "side", "minutes", "start", "closes_at", "ended_at"),
            **_pick(entry, "name", "place", "score", "largest_tile"),
            **_pick(entry, "finished_at", "seen_at", "is_too_lucky"),
            **_pick(entry, "had_undo", "had_coach", "had_browser_tiles", "had_rehearsed"),
            "is_sender": entry.race.sender_id == entry.racer_id,
            "splits": splits[entry.run_id],
            "run": entry.run_id,
        }


def _joined_series(player: Player) -> Iterator[_Item]:
    for racer in _racers(player).select_related("series").order_by("pk").iterator(_BATCH):
        yield {"code": racer.series.code, **_pick(racer, "name", "status", "removed_at")}


def _racers(player: Player) -> QuerySet[Racer]:
    return Racer.objects.filter(Q(player=player) | Q(merged_into=player))


def _hosted_series(player: Player) -> Iterator[_Item]:
    """Without the racers' names and results, which are other people's data."""
    races = Prefetch("races", Race.objects.order_by("number"))
    for series in player.hosted_series.prefetch_related(races).order_by("pk").iterator(_BATCH):
        yield {
            **_pick(series, "code", "is_open"),
            "path": series.get_absolute_url(),
            "races": [
                _pick(race, "number", "side", "minutes", "start", "phase", "closes_at", "ended_at")
                for race in series.races.all()
            ],
        }


def _reviews(player: Player) -> Iterator[_Item]:
    for review in Review.objects.filter(run__player=player).order_by("pk").iterator(_BATCH):
        moments = [_moment(moment) for moment in review.moments]
        item = {"run": review.pk, **_pick(review, "status", "requested_at"), "moments": moments}
        if verdict := review.goal_verdict:
            item["goal"] = verdict._asdict() | {"slips": [_slip(slip) for slip in verdict.slips]}
        yield item | {"summary": (summary := review.summary) and summary._asdict()}


def _moment(moment: Moment) -> _Item:
    code, params = moment.reason or (None, {})
    reason = {"reason": reason_for(moment), "reason_code": code, "reason_params": params}
    return moment._asdict() | reason | {"survival": moment.survival and moment.survival._asdict()}


def _slip(slip: Slip) -> _Item:
    code, params = slip.reason or (None, {})
    reason = {"reason": goals.reason_for(slip), "reason_code": code, "reason_params": params}
    return slip._asdict() | reason


def _match_reviews(player: Player) -> Iterator[_Item]:
    reviews = MatchReview.objects.filter(seat__player=player).select_related("seat__match")
    reviews = reviews.defer("seat__match__state", "seat__match__actions")
    for review in reviews.order_by("requested_at").iterator(_BATCH):
        turns = [_verdict(verdict, review.reviewer) for verdict in review.verdicts]
        yield {
            "match": review.seat.match_id,
            **_pick(review, "status", "requested_at"),
            "turns": turns,
        }


def _verdict(verdict: Verdict, reviewer: Reviewer) -> _Item:
    item = _pick(verdict, "turn", "chance")
    if mistake := verdict.mistake:
        code, params = mistake.reason
        item |= _pick(mistake, "made", "better", "better_chance")
        item["reason"] = reviewer.explain(mistake.reason)
        item |= {"reason_code": code, "reason_params": params}
    return item


def _tile_checks(player: Player) -> Iterator[_Item]:
    for check in TileCheck.objects.filter(run__player=player).order_by("pk").iterator(_BATCH):
        found = _pick(check.evidence, "moves", "log_odds", "is_beyond_chance")
        yield {"run": check.pk, **_pick(check, "status", "requested_at"), **found}


def _puzzles(player: Player) -> Iterator[_Item]:
    for puzzle in Puzzle.objects.of(player).order_by("run", "moves_made").iterator(_BATCH):
        tried = _pick(puzzle, "tries", "answer", "answered_on", "is_solved")
        yield {"run": puzzle.run_id, "moves_made": puzzle.moves_made, **tried}


def _shares(player: Player) -> Iterator[_Item]:
    runs, matches = player.runs.values("pk"), player.seats.values("match")
    links = ReplayLink.objects.filter(Q(run__in=runs) | Q(match__in=matches))
    for link in links.order_by("created_at"):
        game = {"run": link.run_id, "match": link.match_id}
        yield game | {"path": link.get_absolute_url(), "created_at": link.created_at}


def _blocks(player: Player) -> Iterator[_Item]:
    """Without the blocks against the player, which are other people's data."""
    for block in player.blocks.select_related("blocked").order_by("pk"):
        yield {"name": block.name or block.blocked.plain_name, "created_at": block.created_at}


def _push_subscriptions(player: Player) -> Iterator[_Item]:
    """Without the address and the keys, which are the browser's secrets."""
    for subscription in player.push_subscriptions.order_by("pk"):
        yield _pick(subscription, "service", "language", "site_host", "created_at")


def _failed_log_ins(player: Player) -> Iterator[_Item]:
    """Without the address and the browser, which may be someone else's."""
    for failures in failures_of(player).order_by("attempt_time"):
        yield {"last_at": failures.attempt_time, "count": failures.failures_since_start}


def _admin_log(player: Player) -> Iterator[_Item]:
    """What staff have done to the player, and what the player has done as staff."""
    entries = entries_about(player) | LogEntry.objects.filter(user=player)
    for entry in entries.select_related("content_type").order_by("pk").iterator(_BATCH):
        yield {
            "at": entry.action_time,
            "by_you": entry.user_id == player.pk,
            "action": entry.get_action_flag_display(),
            "subject": entry.object_repr,
            "message": entry.get_change_message(),
        }
