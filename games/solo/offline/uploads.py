"""Saves a game that was played offline, as a new run or as more of the run that it went on from."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext_lazy

from accounts.guests import lock_players
from accounts.models import Player
from accounts.security.limits import Limit
from games.rules import daily
from games.rules.refusals import Refused
from games.rules.runs import outcome
from games.solo.models import Ending, Receipt, Run
from games.solo.modes import Mode, Slot
from games.solo.offline import deals, lines
from games.solo.offline.lines import Line, Replayed
from games.solo.offline.upload_form import Upload
from games.solo.play import openings, writer
from games.solo.play.tickets import Ticket

_LONG_MOVES = 10_000
_LONG_LIMIT = Limit(
    "long uploads",
    count=30,
    seconds=3600,
    message=gettext_lazy("You have sent too many very long games."),
)


class Saved(NamedTuple):
    run: Run
    note: str = ""
    """A code for what the player may not expect: two_games, second_attempt or too_late."""


def save(upload: Upload, player: Player, now: datetime) -> Saved:
    """It raises `writer.Stale` if the run changes meanwhile, and should then be tried again."""
    receipt = _receipt(upload, player)
    if receipt and receipt.revision >= upload.revision:
        return Saved(receipt.run)
    source = _source(upload, receipt, player, now)
    line = lines.line_of(upload, source)
    is_replaced = _may_replace(source, line, upload, receipt)
    if source.pk and not is_replaced and _holds(source, line, upload):
        return Saved(source)
    line = lines.without_secret_tiles(line, player, source if is_replaced else None)
    # A new run stores its shared moves again.
    if len(line.moves) - (line.shared if is_replaced else 0) > _LONG_MOVES:
        _LONG_LIMIT.spend(player.pk)
    replayed = lines.replay(line, source, upload)

    with transaction.atomic():
        lock_players(player.pk)
        # Each upload replaces its game's receipt, so this finds one that has overtaken it.
        if _receipt(upload, player) != receipt:
            raise writer.Stale(source.slot)
        if source.pk:
            writer.reload_coaching(source)
        run = source
        if not is_replaced:
            run = _new_run(source, line, upload, player, now)
            writer.start_at(run, replayed.start, source)
        fields = _fields(run, line, replayed, upload, now)
        writer.rewrite(run, line.shared, replayed.checkpoints, replayed.end, **fields)
        has_set_aside = _end_or_resume(run, upload, now)
        if receipt:
            receipt.delete()
        run.receipts.create(game_id=upload.game_id, revision=upload.revision, version=run.version)
    has_forked = bool(source.pk and not source.ending and not is_replaced)
    return Saved(run, _note(run, has_two_games=has_set_aside or has_forked))


def _receipt(upload: Upload, player: Player) -> Receipt | None:
    return Receipt.objects.filter(game_id=upload.game_id, run__player=player).first()


def _source(upload: Upload, receipt: Receipt | None, player: Player, now: datetime) -> Run:
    """The run that the game went on from. If there is none, an unsaved run of its board."""
    if receipt:
        return receipt.run
    if upload.run_id:
        if run := player.runs.filter(pk=upload.run_id).first():
            _check_mode(run.slot)
            return run
        raise Refused("game_gone")
    dealt = _dealt(upload, player, now)
    slot, mode = dealt.slot, dealt.solo_mode
    runs = player.runs.in_slot(slot)
    # The page's first post may have started a run, and its reply been lost.
    if upload.token and (run := runs.filter(last_post=upload.token).first()):
        return run
    if mode.has_one_attempt and (run := runs.first()):
        return run
    if mode.is_on_map:
        mode.check_open(slot, player, now)
    if mode.is_endless:
        lines.new_endless_run(dealt, upload)
    return dealt


def _dealt(upload: Upload, player: Player, now: datetime) -> Run:
    if upload.deal:
        dealt = deals.run_from(upload.deal, now)
        _check_mode(dealt.slot)
        return dealt
    ticket = Ticket(upload.ticket)
    _check_mode(ticket.slot)
    # The ticket shows that the slot was open when it was dealt.
    if run := ticket.redeem(player, ticket.dealt_at):
        return run
    raise Refused("round_changed")


def _check_mode(slot: Slot) -> None:
    """A race's run, for one, takes its moves only as they are made."""
    if not (slot.solo_mode.plays_offline and slot.solo_mode.is_on_record):
        raise Refused("bad_upload")


def _may_replace(source: Run, line: Line, upload: Upload, receipt: Receipt | None) -> bool:
    """Whether saving the line over its source would lose nothing that was played elsewhere."""
    if not source.pk or source.ending:
        return False
    if line.shared == source.moves_made < len(line.moves):
        return True
    is_as_last_seen = (
        (source.pk, source.version) == (upload.run_id, upload.version)
        or bool(receipt and receipt.version == source.version)
        or bool(upload.token and upload.token == source.last_post)
    )
    return is_as_last_seen and (line.moves.startswith(source.moves) or source.solo_mode.allows_undo)


def _holds(source: Run, line: Line, upload: Upload) -> bool:
    """Whether the source has all of the line already. An undo back from its end is a new line."""
    is_undone = upload.has_undo and len(line.moves) < source.moves_made
    return line.shared == len(line.moves) and not is_undone


def _new_run(source: Run, line: Line, upload: Upload, player: Player, now: datetime) -> Run:
    """An unsaved run for the line. It is set aside for now, since its slot may be taken."""
    run = openings.unsaved_run(source.slot, line.terms, line.seed, upload.started_at)
    run.player, run.is_set_aside, run.counts = player, True, source.counts
    if source.pk:
        run.is_unranked, run.is_coached = True, source.is_coached
        run.copied_from = source.copied_from or source.pk if source.ending else None
    if source.pk and source.day and (source.mode == Mode.DAILY or source.is_second_attempt):
        run.mode, run.counts = Mode.PRACTICE, False
        run.is_second_attempt = now <= daily.keeps_streak_until(source.day)
    return run


def _fields(
    run: Run, line: Line, replayed: Replayed, upload: Upload, now: datetime
) -> dict[str, Any]:
    has_undo = run.solo_mode.allows_undo and (
        upload.has_undo or not line.moves.startswith(run.moves)
    )
    is_late = bool(run.day and now > daily.counts_until(run.day))
    is_too_late = bool(run.day and now > daily.keeps_streak_until(run.day))
    is_unranked = run.is_unranked or is_late or line.terms.browser_tiles is not None
    run.terms, run.last_post = line.terms, ""
    return {
        "stored_terms": line.terms.dump(),
        "moves": line.moves,
        "counts": run.counts and not has_undo and not is_too_late,
        "is_unranked": is_unranked,
        "kept_going": run.kept_going or (upload.kept_going and replayed.end.has_won),
        "played_ms": upload.played_ms,
        "moved_at": upload.moved_at,
        "scored_at": upload.moved_at if replayed.end.score > run.score else run.scored_at,
    }


def _end_or_resume(run: Run, upload: Upload, now: datetime) -> bool:
    """Of two unfinished runs in a slot, the one played last stays. True if there were two."""
    # A weekly ranking goes by when a run ended, so there the browser's word isn't taken for it.
    ended_at = now if run.is_ranked else upload.moved_at
    if ending := outcome(run.position, run.terms):
        run.is_set_aside = False
        writer.finish(run, Ending(ending), ended_at)
    elif upload.is_given_up and run.solo_mode.allows_restart:
        run.is_set_aside = False
        writer.finish(run, writer.ending_when_given_up(run), ended_at)
    elif run.is_set_aside and not run.is_second_attempt:
        other = run.player.runs.in_slot(run.slot).in_progress().defer("moves").first()
        is_other_later = other and other.moved_at and other.moved_at > upload.moved_at
        if not (is_other_later or upload.is_aside):
            writer.resume(run)
        return other is not None
    return False


def _note(run: Run, *, has_two_games: bool) -> str:
    if run.is_second_attempt:
        return "second_attempt"
    if run.mode == Mode.DAILY and not run.counts:
        return "too_late"
    return "two_games" if has_two_games else ""
