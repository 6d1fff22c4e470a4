"""The parts of an open race's page. Beside `lead` and `field` it has a `footer`."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.html.text_cache import fragment, render_compact
from games.races.models import Phase
from games.races.screen import results
from games.races.screen.page import Page
from games.races.screen.snapshot import Snapshot, Viewer
from games.races.standings import Mark, Row


def page(snapshot: Snapshot, viewer: Viewer) -> Page:
    """For a viewer who has no board to play. Others' replays wait until they have had theirs."""
    race, is_over = snapshot.race, snapshot.race.phase == Phase.OVER
    own = viewer.row if viewer.row and not viewer.row.is_unfinished else None
    has_rival = len(snapshot.finished_rows) > 1
    context = {
        "key": race.series.key,
        "number": race.number,
        "is_challenge": race.is_challenge,
        "is_in_club": bool(race.series.club_url),
        "next_number": snapshot.next_number,
        "has_rival": has_rival,
        "is_over": is_over,
        "is_closing": race.is_closing,
        "is_host": viewer.is_host,
        "is_racer": viewer.racer is not None,
    }
    lead = fragment(
        "races/open_races/lead.html",
        headline=_last_headline(snapshot, own) if is_over else _headline(snapshot, own),
        own=own,
        terms=race.terms,
        has_board=bool(viewer.row) and not own,
        **context,
    )
    if viewer.is_host:
        footer = render_compact("races/open_races/footer.html", series=race.series, **context)
    else:
        footer = fragment("races/open_races/footer.html", **context)
    field = results.field(snapshot, viewer.is_host, shows_replays=is_over or own is not None)
    return field._replace(parts={"lead": lead, "footer": footer, **field.parts})


def score_to_beat(snapshot: Snapshot) -> SafeString:
    leader = next(iter(snapshot.finished_rows), None)
    return fragment("races/open_races/to_beat.html", score=leader and leader.score)


def _last_headline(snapshot: Snapshot, own: Row | None) -> str:
    if own and len(snapshot.rows) == 1:
        return _("Nobody else played")
    return results.headline(snapshot.rows, own)


def _headline(snapshot: Snapshot, own: Row | None) -> str:
    played = [row for row in snapshot.rows if Mark.NOT_BEGUN not in row.marks]
    if own is None:
        return _("Open race")
    if len(played) == 1:
        is_challenge = snapshot.race.is_challenge
        return _("Who can beat your score?") if is_challenge else _("You are the first to finish")
    if own.place > 1:
        # Translators: The place is an ordinal from Django: "3rd", "3.", "3º".
        sentence = _("You are %(place)s of %(racers)s")
        return sentence % {"place": ordinal(own.place), "racers": len(played)}
    return _("You share the lead!") if played[1].place == 1 else _("You’re in the lead!")
