from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.clubs.models import Member
from games.clubs.seasons import table, views

register = template.Library()


@register.inclusion_tag("clubs/seasons/summary.html")
def current_season(viewer: Member) -> dict[str, Any]:
    context = views.table_context(viewer.club)
    rows = context["rows"]
    shown = table.shortened(rows, viewer)
    return context | {"viewer": viewer, "rows": shown, "left_out": len(rows) - len(shown)}


@register.simple_tag
def season_rows(rows: list[table.Row], viewer: Member | None = None) -> SafeString:
    """Drawn here because a template is slow for a club of 500."""
    own = viewer and viewer.pk
    return format_html_join(
        "",
        '<tr data-points="{0}"{1}><td>{2}</td><th scope="row"><bdi>{3}</bdi></th>'
        '<td class="number">{4}</td><td class="number">{0}</td></tr>',
        (
            (
                row.points,
                SafeString(' aria-current="true"' if row.member_id == own else ""),
                row.place if row.played else "",
                row.name,
                row.played,
            )
            for row in rows
        ),
    )
