"""A snapshot as HTML: a list of elements, each of which replaces the one with its id in the page.

All are drawn again after every action. So they come from the text cache, and must not query.
"""

import json

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.html import drawing
from games.html.text_cache import cached_text, fill, fragment, render_compact
from games.matches import registry
from games.matches.table import words
from games.matches.table.snapshot import Snapshot, near_and_far
from games.rules.board import Cells
from games.rules.refusals import Refusal
from games.rules.seats import SEATS

Slides = tuple[tuple[str, Refusal | None], ...]


def draw(snapshot: Snapshot, ending: SafeString | None = None) -> dict[str, SafeString]:
    """The table's elements, by name. The caller draws `ending`, since that needs queries."""
    game = registry.get(snapshot.game)
    return {
        **_names(str(game.name), snapshot.seat, *snapshot.names),
        "script_data": _script_data(snapshot),
        "board": _board(snapshot),
        "status": _status(snapshot),
        "pad": _pad(snapshot.game, snapshot.play.slides),
        "exits": fragment(
            "matches/table/parts/exits.html",
            lobby=f"{game.key}:lobby",
            is_playing=snapshot.seat is not None and not snapshot.result,
            can_call_off=snapshot.can_call_off,
        ),
        "ending": ending or fragment("matches/table/parts/no_ending.html"),
        "seat_0": _seat_note(snapshot, 0),
        "seat_1": _seat_note(snapshot, 1),
        **game.table.parts(snapshot),
    }


@cached_text(maxsize=2048)
def _names(game: str, viewer: int | None, *names: str) -> dict[str, SafeString]:
    """Names are sent with each snapshot, because a guest may sign up in the middle of a match."""
    near, far = (words.isolated(names[seat]) for seat in near_and_far(viewer))
    return {
        "heading": fill("matches/table/parts/heading.html", game=game, near=near, far=far),
        "name_0": fill("matches/table/parts/seat_name.html", seat=0, name=names[0]),
        "name_1": fill("matches/table/parts/seat_name.html", seat=1, name=names[1]),
    }


def _script_data(snapshot: Snapshot) -> SafeString:
    """The times to count down, and the last actions to animate."""
    data = snapshot.times | {
        "seat": snapshot.seat,
        "step": snapshot.play.step,
        "rematch": snapshot.rematch,
    }
    if snapshot.last:
        data |= {"by": snapshot.last.seat, "last": snapshot.last.action}
    if snapshot.opponents_turn:
        data["opponents_turn"] = [(step.board, step.action) for step in snapshot.opponents_turn]
    if snapshot.is_result_unseen:
        data["is_result_unseen"] = True
    # Not escaped, so that programs can read it as it is. It holds nothing that a player typed.
    return fill("matches/table/parts/script_data.html", json=SafeString(json.dumps(data)))


def _board(snapshot: Snapshot) -> SafeString:
    if snapshot.result:
        turn = "over"
    elif snapshot.seat is None:
        turn = "watching"
    else:
        turn = "you" if snapshot.seat == snapshot.turn else "opponent"
    return fill(
        "matches/table/parts/board.html",
        cells=drawing.commas(snapshot.board),
        version=snapshot.version,
        turn=turn,
        scores=_final_scores(snapshot),
        rows=_rows(snapshot.board),
    )


def _final_scores(snapshot: Snapshot) -> SafeString:
    """The `data-scores` attribute, with the viewer's first. Until the end there is none."""
    if not snapshot.result or snapshot.result.is_called_off:
        return SafeString()
    scores = (snapshot.play.scores[seat] for seat in near_and_far(snapshot.seat))
    return format_html(' data-scores="{},{}"', *scores)


@cached_text(maxsize=1024)
def _rows(board: Cells) -> SafeString:
    return drawing.rows(board)


@cached_text(maxsize=256)
def _pad(game: str, slides: Slides) -> SafeString:
    table = registry.get(game).table
    reasons = {way: why_not and table.sentence_for(why_not) for way, why_not in slides}
    return render_compact("matches/table/parts/pad.html", reasons=reasons)


def _status(snapshot: Snapshot) -> SafeString:
    if snapshot.result:
        return fill("matches/table/status/over.html", headline=words.headline(snapshot))
    if snapshot.is_paused:
        return fragment("matches/table/status/paused.html")
    if not snapshot.has_started:
        absent = tuple(words.name_of(snapshot, s) for s in SEATS if not snapshot.is_here[s])
        return fragment("matches/table/status/waiting.html", absent=absent)
    last, table = snapshot.last, registry.get(snapshot.game).table
    name = None if snapshot.turn == snapshot.seat else words.name_of(snapshot, snapshot.turn)
    if last and last.seat == snapshot.turn:
        template = "their_action" if name else "your_action"
        action = table.action_by(name, last.action, last.board)
        return fill(f"matches/table/status/{template}.html", action=action)
    return fill(f"matches/table/status/{'their_turn' if name else 'your_turn'}.html", name=name)


def _seat_note(snapshot: Snapshot, seat: int) -> SafeString:
    score = snapshot.play.scores[seat]
    if score is None and seat != snapshot.seat and not snapshot.result:
        return fragment(
            "matches/table/parts/connection.html",
            seat=seat,
            is_here=snapshot.is_here[seat],
            is_by_days=bool(snapshot.days),
        )
    if score is None or (snapshot.result and snapshot.result.is_called_off):
        return fragment(
            "matches/table/parts/no_score.html", seat=seat, is_over=bool(snapshot.result)
        )
    return fill("matches/table/parts/score.html", seat=seat, score=score)
