"""What players read about goals and results. The rules themselves hold no words."""

from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.html.text_cache import cached_text
from games.rules.goals import Goal, GoalKind


@cached_text(maxsize=512)
def goal_label(goal: Goal) -> str:
    """The goal in a few characters, such as "2 × 64"."""
    match goal.kind:
        case GoalKind.TILE:
            # Translators: A goal, in a narrow counter: build a tile of this value.
            label = _("Tile %(tile)s")
        case GoalKind.SCORE:
            label = ngettext("%(count)s point", "%(count)s points", goal.count)
        case GoalKind.TILES:
            label = "%(count)s × %(tile)s"
        case GoalKind.MERGES:
            label = "%(tile)s+%(tile)s ×%(count)s"
        case GoalKind.COMBO:
            # Translators: A goal, in a narrow counter: this many moves that each merge two pairs.
            label = _("Combo ×%(count)s")
    return label % {"tile": goal.tile, "count": goal.count}


def goal_task(goal: Goal) -> str:
    """The goal as a sentence."""
    match goal.kind:
        case GoalKind.TILE:
            task = _("Build a tile of %(tile)s or more.")
        case GoalKind.SCORE:
            task = ngettext("Score %(count)s point.", "Score %(count)s points.", goal.count)
        case GoalKind.TILES:
            task = ngettext(
                "Have %(count)s tile of %(tile)s on the board at once.",
                "Have %(count)s tiles of %(tile)s on the board at once.",
                goal.count,
            )
        case GoalKind.MERGES if goal.count == 1:
            task = _("Merge a pair of %(tile)ss once.")
        case GoalKind.MERGES:
            task = ngettext(
                "Merge a pair of %(tile)ss %(count)s time.",
                "Merge a pair of %(tile)ss %(count)s times.",
                goal.count,
            )
        case GoalKind.COMBO if goal.count == 1:
            task = _("Merge two or more pairs in one move, once.")
        case GoalKind.COMBO:
            task = ngettext(
                "Merge two or more pairs in one move, %(count)s time.",
                "Merge two or more pairs in one move, %(count)s times.",
                goal.count,
            )
    return task % {"tile": goal.tile, "count": goal.count}


def daily_share_line(
    day: date, goal: Goal, stars: int, moves_made: int, streak: int, link: str, picture: str = ""
) -> str:
    """A daily's result, with no tile and no direction that would help the reader."""
    # Translators: It begins a shared result: "Tiledeck Daily 2026-12-31 · Tile 128 · ★★☆".
    title = _("Tiledeck Daily %(date)s") % {"date": day.isoformat()}
    # Translators: Part of a shared result: the days in a row that were played.
    days = _("streak %(days)s") % {"days": streak}
    parts = [title, *_result(goal, stars, moves_made), days, picture, link]
    return " · ".join(part for part in parts if part)


def round_share_line(number: int, goal: Goal, stars: int, moves_made: int, link: str) -> str:
    title = _("Tiledeck Round %(number)s") % {"number": number}
    return share_line(title, goal, stars, moves_made, link)


def share_line(title: str, goal: Goal, stars: int, moves_made: int, link: str) -> str:
    return " · ".join([title, *_result(goal, stars, moves_made), link])


def _result(goal: Goal, stars: int, moves_made: int) -> list[str]:
    return [
        goal_label(goal),
        # Translators: Part of a shared result, in place of its stars.
        "★" * stars + "☆" * (3 - stars) if stars else _("not cleared"),
        ngettext("%(count)s move", "%(count)s moves", moves_made) % {"count": moves_made},
    ]
