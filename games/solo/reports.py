"""What admins read about proofs and simulations, in the admin and on the command line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from django.contrib.messages import ERROR, INFO, SUCCESS, WARNING

from games.coach.rounds.assessment import Assessment
from games.coach.rounds.players import Style
from games.coach.rounds.prover import Proof
from games.coach.rounds.simulation import Results
from games.rules.terms import Terms

STYLES = {style: style.replace("_", " ") for style in Style}

_STARS = {1: "one star", 2: "two stars", 3: "three stars"}
_MOST_LISTED = 7


def for_admin(assessments: Sequence[Assessment]) -> Iterator[tuple[int, str]]:
    """The level and text of each message. Of many boards, only those that fall short are listed."""
    is_brief = len(assessments) > _MOST_LISTED
    if is_brief and (perfect := sum(a.proof.stars == 3 for a in assessments)):
        yield SUCCESS, f"{perfect} of {len(assessments)} can be cleared with three stars."
    for (title, terms, _, standard, _), found, results in assessments:
        if found.stars < 3 or not is_brief:
            yield {3: SUCCESS, 0: ERROR}.get(found.stars, WARNING), f"{title}: {proof(found)}"
        if not results:
            continue
        if not is_brief:
            yield INFO, f"{title}: {shares(results, terms)}"
        if styles := standard.beaten_by(results, terms):
            yield WARNING, f"{title}: {won_blind(styles, results, terms)}"
    if skipped := sum(a.proof.stars > 0 and not a.results for a in assessments):
        yield WARNING, f"Boards left unsimulated for lack of time: {skipped}. Select fewer at once."


def proof(found: Proof) -> str:
    if found.is_impossible:
        return "It can’t be cleared: no way of playing meets the goal within the limit."
    if not found.stars:
        return "No clear was found in the time allowed, though one may exist."
    cleared = f"It can be cleared with {_STARS[found.stars]}, on move {len(found.moves)}."
    if found.stars == 3:
        return cleared
    if found.stars == found.most_stars:
        return f"{cleared} No way of playing earns more."
    return f"{cleared} More stars may be possible, but none were found in time."


def share(results: Results, terms: Terms) -> str:
    """The games that clear and, in brackets, those that earn three stars."""
    return f"{results.share_with(1, terms):.0%} ({results.share_with(3, terms):.0%})"


def shares(results: Mapping[Style, Results], terms: Terms) -> str:
    return f"Clears (and three stars) by kind of play: {_listed(results, results, terms)}."


def won_blind(styles: Iterable[Style], results: Mapping[Style, Results], terms: Terms) -> str:
    listed = _listed(styles, results, terms)
    return f"It can be won blind. Too many clears (or three stars) for: {listed}."


def _listed(styles: Iterable[Style], results: Mapping[Style, Results], terms: Terms) -> str:
    return ", ".join(f"{STYLES[style]} {share(results[style], terms)}" for style in styles)
