"""A player's round, and a trial of a draft, as solo modes.

Their slots are numbered by ids, which can be guessed. So no address takes the number, neither
plays offline, and `/play/` opens a slot only for a ticket, which its page has signed.
"""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.rules.refusals import Refused
from games.solo import words
from games.solo.models import Draft, Ending, PlayerRound, Run
from games.solo.modes import Mode, Slot, SoloMode
from games.solo.play.openings import unsaved_run
from games.solo.rounds.editor import checks


class RoundByPlayer(SoloMode[Run], key=Mode.PLAYER_ROUND):
    title = _("Player’s round")
    route = "solo:play_player_round"
    counts = True
    heading_template = "solo/player_rounds/heading.html"

    def title_of(self, slot: Slot) -> str:
        return str(PlayerRound.objects.filter(pk=slot.number).first() or self.title)

    def url_of(self, slot: Slot) -> str:
        round_ = PlayerRound.objects.filter(pk=slot.number).first()
        return round_.play_url if round_ else reverse("solo:deleted_round")

    def can_be_retried(self, slot: Slot) -> bool:
        return PlayerRound.objects.playable().filter(pk=slot.number).exists()

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if round_ := PlayerRound.objects.playable().filter(pk=slot.number).first():
            return unsaved_run(slot, round_.terms, round_.seed, now)
        raise Refused("no_such_board")

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        round_ = PlayerRound.objects.playable().filter(pk=run.number).first()
        if round_ is None:
            return {}
        url = round_.get_absolute_url()
        context = {"round": round_, "way_out": {"url": url, "label": _("Results")}}
        if run.ending == Ending.CLEARED:
            link = request.build_absolute_uri(url)
            line = words.share_line(str(round_), round_.goal, run.stars, run.moves_made, link)
            return context | {"share_line": line}
        return context


class DraftTrial(SoloMode[Run], key=Mode.DRAFT_TRIAL):
    title = _("Trial of your round")
    route = "solo:try_draft"
    is_on_record = False
    # The draft could be a copy of a board on which the coach gives no advice, such as a race's.
    allows_coach = False
    heading_template = "solo/player_rounds/heading.html"

    def url_of(self, slot: Slot) -> str:
        draft = Draft.objects.filter(pk=slot.number).first()
        return reverse(self.route, args=[draft.token]) if draft else reverse("solo:own_rounds")

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        draft = player and player.drafts.filter(pk=slot.number).first()
        if not draft or checks.faults_of_board(draft.terms, draft.seed):
            raise Refused("no_such_board")
        return unsaved_run(slot, draft.trial_terms, draft.seed, now)

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        draft = Draft.objects.filter(pk=run.number).first()
        if draft is None:
            return {}
        # Translators: A button that leads from a trial back to the editor.
        way_out = {"url": draft.get_absolute_url(), "label": _("Edit")}
        return {"round": draft, "way_out": way_out, "has_no_marks": not draft.limit}
