"""A game in a line or two, for a page's title and a link's preview."""

from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.matches import registry
from games.matches.models import Match
from games.races.access import name_in
from games.solo.models import Ending, Run
from games.solo.words import goal_label


class Preview(NamedTuple):
    title: str
    description: str


def of_run(run: Run, is_raced: bool = False, name: str = "") -> Preview:
    facts = {
        "name": name or (name_in(run) if is_raced else run.player),
        "game": run,
        "score": intcomma(run.score),
        "count": intcomma(run.moves_made),
        "tile": max(run.cells),
        "goal": run.terms.goal and goal_label(run.terms.goal),
        "stars": run.stars,
        "takeover": intcomma(run.inherited + 1),
    }
    return Preview(_title(run, is_raced) % facts, _description(run) % facts)


def _title(run: Run, is_raced: bool) -> str:
    if run.origin:
        return _("%(name)s played on from a replay")
    if is_raced:
        return _("%(name)s scored %(score)s in a race")
    if run.is_endless:
        # Translators: "game" is Classic, Easy, 3×3 or 6×6.
        return _("%(name)s scored %(score)s in %(game)s")
    if run.ending == Ending.CLEARED:
        # Translators: "game" is a title such as "Round 7" or "Daily Board, 3 May 2027".
        return _("%(name)s cleared %(game)s")
    return _("%(name)s played %(game)s")


def _description(run: Run) -> str:
    if run.origin:
        return _("Taken over at move %(takeover)s. It doesn’t count.")
    if run.ending == Ending.CLEARED:
        return ngettext(
            "%(goal)s in %(count)s move: %(stars)s of 3 stars.",
            "%(goal)s in %(count)s moves: %(stars)s of 3 stars.",
            run.moves_made,
        )
    if run.terms.goal:
        return ngettext(
            "%(goal)s: not cleared, after %(count)s move.",
            "%(goal)s: not cleared, after %(count)s moves.",
            run.moves_made,
        )
    if run.is_coached:
        return ngettext(
            "Largest tile %(tile)s, in %(count)s move, with the coach.",
            "Largest tile %(tile)s, in %(count)s moves, with the coach.",
            run.moves_made,
        )
    if run.solo_mode.counts and not run.counts:
        return ngettext(
            "Largest tile %(tile)s, in %(count)s move, with undo.",
            "Largest tile %(tile)s, in %(count)s moves, with undo.",
            run.moves_made,
        )
    return ngettext(
        "Largest tile %(tile)s, in %(count)s move.",
        "Largest tile %(tile)s, in %(count)s moves.",
        run.moves_made,
    )


def of_withheld_run(run: Run, name: str) -> Preview:
    """A preview that says nothing of how the run went."""
    game = run.origin.slot.title if run.origin else run
    title = _("%(name)s played %(game)s") % {"name": name, "game": game}
    return Preview(title, _("The replay opens once this board can no longer count."))


def of_match(match: Match) -> Preview:
    one, other = seats = list(match.seats.all())
    names = {"one": one, "other": other, "game": registry.get(match.game).name}
    if match.takeover_turn is not None:
        return _of_takeover(match, match.takeover_turn)
    title = _("%(one)s against %(other)s in %(game)s") % names
    if one.score is None or other.score is None:
        return Preview(title, _("Called off."))
    scores = f"{intcomma(one.score)}–{intcomma(other.score)}"
    facts = {"reason": match.get_reason_display(), "scores": scores}
    if match.winner is None:
        # Translators: "reason" is a label such as "Board locked", and "scores" is like "120–88".
        return Preview(title, _("A draw. %(reason)s at %(scores)s.") % facts)
    facts["name"] = str(seats[match.winner])
    # Translators: "reason" is a label such as "Board locked", and "scores" is like "120–88".
    return Preview(title, _("%(name)s won. %(reason)s at %(scores)s.") % facts)


def _of_takeover(match: Match, turn: int) -> Preview:
    """No winner is named, since the moves that decided the match may have been someone else's."""
    person, bot = sorted(match.seats.all(), key=lambda seat: bool(seat.bot))
    facts = {"game": registry.get(match.game).name, "bot": bot, "number": intcomma(turn)}
    # Translators: "game" is Versus or EX-2048, and "bot" is a name such as "Easy bot".
    description = _("%(game)s against %(bot)s, taken over at turn %(number)s. It doesn’t count.")
    return Preview(_("%(name)s played on from a replay") % {"name": person}, description % facts)
