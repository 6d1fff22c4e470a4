"""What the editor's script asks for. Neither request stores anything."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import known_player, require_admission
from games.html.drawing import commas
from games.solo.models import Proposal
from games.solo.models.terms import ROUND_SIDES
from games.solo.rounds.editor import proving
from games.solo.rounds.editor.pasting import read_opening
from games.solo.views.play import plain


@require_POST
def read_board(request: HttpRequest) -> HttpResponse:
    """The cells of the text in `opening`, joined by commas."""
    require_admission(request)
    side = next((s for s in ROUND_SIDES if str(s) == request.POST.get("side")), ROUND_SIDES[0])
    try:
        return plain(commas(read_opening(request.POST.get("opening", ""), side)), 200)
    except ValidationError as error:
        return plain(error.messages[0], 400)


@require_safe
def proposal(request: HttpRequest, proposal_id: str) -> HttpResponse:
    """Its progress, or what it says of the marks in the query."""
    player = known_player(request)
    found = get_object_or_404(
        player.proposals if player else Proposal.objects.none(), pk=proposal_id
    )
    context = proving.report(found, proving.marks_in(request.GET))
    return render(request, "solo/editor/proposal.html", context)
