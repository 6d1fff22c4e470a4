"""What admins read about proofs and simulations, in the admin and on the command line."""

from collections.abc import Iterable, Mapping

from games.coach.rounds.players import Style
from games.coach.rounds.prover import Proof
from games.coach.rounds.simulation import Results
from games.rules.terms import Terms

STYLES = {
    Style.GOOD: "good",
    Style.GOOD_WITH_SLIPS: "good with slips",
    Style.CIRCLE: "circle",
    Style.CIRCLE_WITH_SLIPS: "circle with slips",
    Style.PATTERN: "pattern",
    Style.PATTERN_WITH_SLIPS: "pattern with slips",
    Style.RANDOM: "random",
    Style.CORNER: "corner",
    Style.HINT: "hint",
}

_CLEARED = {
    1: "It can be cleared with one star, on move {moves}.",
    2: "It can be cleared with two stars, on move {moves}.",
    3: "It can be cleared with three stars, on move {moves}.",
}


def proof(found: Proof) -> str:
    if found.is_impossible:
        return "It can’t be cleared: no way of playing meets the goal within the limit."
    if not found.stars:
        return "No clear was found in the time allowed, though one may exist."
    cleared = _CLEARED[found.stars].format(moves=len(found.moves))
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
