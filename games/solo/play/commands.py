"""Playing a command: find its run, have the writer apply it, and say which board to show."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from accounts.models import Player
from games.rules import daily
from games.rules.board import Direction
from games.rules.refusals import Refused
from games.rules.runs import to_letters
from games.solo import progress
from games.solo.models import Ending, Run, queries
from games.solo.modes import Mode, Slot
from games.solo.play import openings, writer
from games.solo.play.tickets import Ticket


class Verb(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    KEEP_GOING = "keep going"
    RESTART = "restart"


class Command(NamedTuple):
    verb: Verb
    directions: Sequence[Direction]
    run_id: int
    """0 before the first move, when the ticket names the board."""
    ticket: str
    version: int
    """The version of the run that the command follows."""
    token: str
    """The same in every post that repeats this one, or adds moves to it."""
    player_id: int = 0
    """The player for whom the page was drawn. 0 for a visitor, or if the post doesn't say."""
    has_waited: bool = False
    """Whether it waited in the browser, which couldn't send it when it was played."""


class Answer(NamedTuple):
    run: Run
    refusal: str | None = None
    """Why nothing was applied, if the page was behind."""


def play(
    command: Command, player: Player | None, make_player: Callable[[], Player], now: datetime
) -> Answer:
    """`make_player` turns a visitor into a guest, and is called only if there is a move to save."""
    try:
        run = _saved_run(command, player) if command.run_id else _first_run(command, player, now)
        if run.version != command.version:
            command = command._replace(directions=_added_moves(command, run))
        if player is None and writer.steps_for(run, command.directions):
            # Start again as the guest, who may already have a run from another tab.
            return play(command, make_player(), make_player, now)
        run.last_post = command.token
        return Answer(_apply(command, run, player, now))
    except writer.Stale as stale:
        were_added = _save_moves_to_set_aside_run(command, player, now)
        answer = _catch_up(command, stale, player, now)
        return Answer(answer.run) if were_added else answer


def latest(command: Command, player: Player | None, now: datetime) -> Answer | None:
    """The board that a page should show instead of its own, if it has fallen behind."""
    try:
        run_as_shown(command, player, now)
    except writer.Stale as stale:
        return _catch_up(command, stale, player, now)
    return None


def run_as_shown(command: Command, player: Player | None, now: datetime) -> Run:
    """The run whose board a page shows. It raises `writer.Stale` if the page is behind."""
    run = _saved_run(command, player) if command.run_id else _first_run(command, player, now)
    if run.version != command.version:
        raise writer.Stale(run.slot)
    return run


def resume(run_id: int, player: Player | None, now: datetime) -> Run:
    """Go back to a run that was set aside. Doing so twice is harmless."""
    run = progress.runs_of(player).filter(pk=run_id).first()
    if run is None:
        raise Refused("not_yours")
    if run.is_set_aside:
        if run.day:  # Practice would give away the tiles of an attempt that can still count.
            run.solo_mode.check_open(run.slot, player, now)
        writer.resume(run)
    return run


def _saved_run(command: Command, player: Player | None) -> Run:
    run = player and queries.load(command.run_id, player.pk)
    if not run:
        exists = Run.objects.filter(pk=command.run_id).exists()
        raise Refused("other_player" if exists else "not_yours")
    if run.ending == Ending.TIME_UP:
        raise Refused("time_up")
    if run.is_set_aside and run.is_second_attempt:
        raise writer.Stale(Slot(Mode.DAILY, day=run.day), "second_attempt")
    if run.is_set_aside:
        raise writer.Stale(run.slot)
    return run


def _first_run(command: Command, player: Player | None, now: datetime) -> Run:
    ticket = Ticket(command.ticket)
    slot = ticket.slot
    _check_player(command, player)
    if player and queries.has_played(player.pk, slot) and _has_begun(command, ticket, player):
        raise writer.Stale(slot)
    if run := ticket.redeem(player, _begun_at(command, slot, now)):
        return run
    raise writer.Stale(slot, "board_changed")


def _has_begun(command: Command, ticket: Ticket, player: Player) -> bool:
    """Whether the ticket's slot is taken, or the command's moves have been saved before."""
    runs = progress.runs_of(player).in_slot(ticket.slot)
    if openings.resumable(ticket.slot, player).exists():
        return True
    if command.token and runs.filter(last_post=command.token).exists():
        return True
    if not (command.has_waited and command.directions):
        return False
    # Another tab may have sent these waiting moves already, and their run may have ended.
    letters = to_letters(command.directions)
    return runs.filter(started_at__gte=ticket.dealt_at, moves__startswith=letters).exists()


def _check_player(command: Command, player: Player | None) -> None:
    """Refuse another player's unsent first moves, so that they don't start this player's run."""
    if not command.player_id or (player and player.pk == command.player_id):
        return
    if Player.objects.filter(pk=command.player_id).exists():
        raise Refused("other_player")
    # Logging in deletes the guest, and gives what they played to the account.
    if player is None or player.is_guest:
        raise Refused("not_yours")


def _begun_at(command: Command, slot: Slot, now: datetime) -> datetime:
    """An attempt whose first moves waited over midnight is taken as begun on its own date.

    It is safe to trust the browser here. The ticket was dealt on that date, so the player could
    have begun the attempt then, and it must still end in time to count.
    """
    if command.has_waited and slot.day and slot.solo_mode.has_one_attempt:
        return min(now, daily.next_board_at(slot.day) - timedelta(seconds=1))
    return now


def _added_moves(command: Command, run: Run) -> Sequence[Direction]:
    """The moves not yet saved. A page that has had no reply posts the earlier ones again."""
    applied = run.version - command.version
    is_from_same_page = command.token and command.token == run.last_post
    adds_moves = 0 < applied < len(command.directions) and run.state == "playing"
    is_longer_repeat = is_from_same_page and adds_moves
    if is_longer_repeat and queries.ends_with(run, to_letters(command.directions[:applied])):
        return command.directions[applied:]
    raise writer.Stale(run.slot)


def _save_moves_to_set_aside_run(command: Command, player: Player | None, now: datetime) -> bool:
    """Save moves that waited in a browser, if their run has only been set aside meanwhile."""
    if not command.has_waited:
        return False
    runs = progress.runs_of(player).set_aside().filter(is_second_attempt=False, deadline=None)
    run = runs.filter(pk=command.run_id).defer("moves").first()
    # Setting the run aside added one to its version.
    if run is None or run.version != command.version + 1:
        return False
    if not (steps := writer.steps_for(run, command.directions)):
        return False
    try:
        writer.move(run, steps, now)
    except writer.Stale:
        return False
    return True


def _apply(command: Command, run: Run, player: Player | None, now: datetime) -> Run:
    match command.verb:
        case Verb.MOVE:
            if run.ending:
                raise Refused("run_over")
            if steps := writer.steps_for(run, command.directions):
                assert player
                run.player = player
                writer.move(run, steps, now)
        case Verb.UNDO:
            return writer.undo(run, now)
        case Verb.KEEP_GOING:
            writer.keep_going(run)
        case Verb.RESTART if run.origin:
            return writer.go_back(run, run.inherited, now)
        case Verb.RESTART:
            writer.give_up(run, now)
            return openings.current_run(run.slot, player, now)
    return run


def _catch_up(
    command: Command, stale: writer.Stale, player: Player | None, now: datetime
) -> Answer:
    """Answer a command that changed nothing: one sent again, or one from a page that is behind."""
    runs = progress.runs_of(player).in_slot(stale.slot).filter(is_set_aside=False)
    applied = runs.filter(last_post=command.token).last() if command.token else None
    run = applied or runs.in_progress().first() or runs.filter(pk=command.run_id).first()
    if run is None or run.was_given_up:
        run = openings.current_run(stale.slot, player, now)
    return Answer(run, None if applied else stale.code)
