"""Asks for a proposal, and says what it has found."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.guests import lock_players
from accounts.models import Player
from accounts.security.limits import Limit
from games.coach.rounds.players import Style
from games.coach.rounds.proposals import MOST_MOVES, SEARCHES, Findings, without_marks
from games.coach.rounds.standards import DAILY
from games.realtime.work import queue
from games.rules.bounds import enough_tiles_by_move
from games.rules.terms import Terms
from games.rules.validation import HIGHEST_LIMIT
from games.solo.models import Proposal
from games.solo.rounds.editor import checks

_LIMIT = Limit(
    "checks of rounds",
    count=120,
    seconds=600,
    message=gettext_lazy("You have had too many boards checked."),
)
_KEPT_FOR = timedelta(days=1)
"""For a proposal that no draft has."""

_DOING = {
    "clear": gettext_lazy("Looking for the shortest way to clear it…"),
    "good": gettext_lazy("Watching a good player try it…"),
    "mindless": gettext_lazy("Trying mindless play…"),
}

_KindsOfPlay = Sequence[tuple[object, list[Style]]]
"""The label of each, and its styles. It does as well as the best of them."""
_GOOD_PLAY = [(gettext_lazy("A good player"), [Style.GOOD_WITH_SLIPS])]
_MINDLESS_PLAY = (
    (gettext_lazy("Going round in circles"), [Style.CIRCLE, Style.CIRCLE_WITH_SLIPS]),
    (gettext_lazy("Repeating a few keys"), [Style.PATTERN, Style.PATTERN_WITH_SLIPS]),
    (gettext_lazy("Keeping to a corner"), [Style.CORNER]),
    (gettext_lazy("Always merging the most"), [Style.HINT]),
    (gettext_lazy("Random keys"), [Style.RANDOM]),
)


class _MarksForm(forms.Form):
    limit = forms.IntegerField(min_value=1, max_value=HIGHEST_LIMIT)
    two_stars = forms.IntegerField(min_value=0, max_value=HIGHEST_LIMIT)
    three_stars = forms.IntegerField(min_value=0, max_value=HIGHEST_LIMIT)


class Share(NamedTuple):
    """How one kind of play fares, in percent of its games."""

    label: str
    clears: int
    three_stars: int


@transaction.atomic
def ask(player: Player, terms: Terms, seed: str) -> Proposal:
    """The board must have no faults. Asking again for the same one starts no second search."""
    lock_players(player.pk)
    unused = player.proposals.filter(drafts=None)
    unused.filter(requested_at__lt=timezone.now() - _KEPT_FOR).delete()
    for earlier in player.proposals.filter(seed=seed).exclude(status=Proposal.Status.FAILED):
        if earlier.is_for(terms, seed) and not _gave_up(earlier):
            return earlier
    _LIMIT.spend(player.pk)
    stop_unused(player)
    return player.proposals.create(stored_terms=without_marks(terms).dump(), seed=seed)


def stop_unused(player: Player) -> None:
    """The rows stay, because they tell the queue when this player was last served."""
    unused = player.proposals.filter(drafts=None, status=Proposal.Status.PENDING)
    unused.update(status=Proposal.Status.FAILED)


def _gave_up(proposal: Proposal) -> bool:
    """A search that ran out of time may get further on a server that is less busy."""
    findings = proposal.findings
    is_settled = findings.solution or findings.is_impossible
    return proposal.status == proposal.Status.DONE and not is_settled


def refusals(proposal: Proposal, terms: Terms) -> list[str]:
    """Why a finished proposal's board can't be published with the marks of these terms."""
    findings = proposal.findings
    if not findings.solution:
        return [_why_not_cleared(proposal)]
    if found := [fault.sentence for fault in checks.faults(terms)]:
        return found
    stars, shortest = terms.stars(len(findings.solution)), {"count": len(findings.solution)}
    if stars == 3:
        return []
    if stars:
        why = _("Three stars are out of reach. Raise the limit, or ask for fewer moves left.")
    elif terms.limit < findings.fewest:
        why = _("It can’t be cleared within this limit.")
    else:
        why = _("No way to clear it within this limit was found.")
    takes = ngettext(
        "The shortest clear that was found takes %(count)s move.",
        "The shortest clear that was found takes %(count)s moves.",
        len(findings.solution),
    )
    return [f"{why} {takes % shortest}"]


def _why_not_cleared(proposal: Proposal) -> str:
    if not any(enough_tiles_by_move(proposal.terms, proposal.seed)):
        return _(
            "It can’t be cleared: even %(most)s moves bring too few tiles for the goal. Choose a "
            "smaller goal, or put larger tiles on the board."
        ) % {"most": MOST_MOVES}
    if proposal.findings.is_impossible:
        return _(
            "It can’t be cleared: the board locks before the goal is met, whichever way it is "
            "played. Make more room on it, or choose a smaller goal."
        )
    return _(
        "The prover found no way to clear it, though there may be one. Make more room on the "
        "board, or choose a smaller goal."
    )


def marks_in(query: QueryDict) -> dict[str, int]:
    """Empty unless it has all three."""
    form = _MarksForm(query)
    return form.cleaned_data if form.is_valid() else {}


def report(proposal: Proposal, marks: dict[str, int]) -> dict[str, Any]:
    """For solo/editor/proposal.html. Without `marks`, it judges the proposed ones."""
    context: dict[str, Any] = {"proposal": proposal}
    if proposal.status == proposal.Status.PENDING:
        done = proposal.searches_done
        return context | {
            "doing": _DOING[SEARCHES[min(done, len(SEARCHES) - 1)].name],
            "searches": len(SEARCHES),
            "waiting_before": queue.waiting_before(proposal),
            "shortest": len(proposal.findings.solution),
        }
    if proposal.status == proposal.Status.FAILED:
        return context | {"refusals": [_("The check didn’t finish. Try again.")]}
    proposed, findings = proposal.proposed_terms, proposal.findings
    terms = replace(proposed or proposal.terms, **marks)  # type: ignore[arg-type]
    context |= {"proposed": proposed, "terms": terms, "refusals": refusals(proposal, terms)}
    if not context["refusals"]:
        mindless = _shares(_MINDLESS_PLAY, findings, terms)
        context |= {
            "shortest": len(findings.solution),
            "three_star_moves": terms.limit - terms.three_stars,
            "shares": _shares(_GOOD_PLAY, findings, terms) + mindless,
            "verdict": _verdict(mindless),
        }
    return context


def _verdict(mindless: list[Share]) -> str:
    if not mindless:
        return _("There was no time to try mindless play.")
    best = max(share.clears for share in mindless)
    if best <= 100 * DAILY.mindless_clears:
        return _("It takes thought: mindless play seldom clears it.")
    if best <= 50:
        return _("Mindless play sometimes clears it.")
    return _(
        "Mindless play often clears it. To make it harder, lower the limit or scatter large tiles."
    )


def _shares(kinds: _KindsOfPlay, findings: Findings, terms: Terms) -> list[Share]:
    """A kind of play is left out if the time ran out before it had a game."""
    shares = []
    for label, styles in kinds:
        if played := [findings.results[style] for style in styles if style in findings.results]:
            best = (max(each.share_with(stars, terms) for each in played) for stars in (1, 3))
            shares.append(Share(str(label), *(round(100 * share) for share in best)))
    return shares
