"""Rounds and the Daily Board's weekdays in the Django admin."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path, re_path, reverse
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from accounts.admin.base import CheckedAdmin
from games.coach.rounds import standards
from games.coach.rounds.assessment import Candidate
from games.coach.rounds.prover import stars_for
from games.html.drawing import small_board
from games.rules import daily, runs
from games.solo import words
from games.solo.admin import editor, numbers, player_rounds  # noqa: F401
from games.solo.admin.forms import RoundForm, WeekdayForm, why_no_head_start
from games.solo.daily import dailies
from games.solo.models import ProofJob, Round, Weekday
from games.solo.rounds.editor.checks import MARKS
from games.solo.rounds.roadmap import tier_of

_GOAL = ["side", "goal_kind", "goal_tile", "goal_count"]


class _TermsAdmin(CheckedAdmin):
    actions = ["prove"]
    view_on_site = False

    class Media:
        css = {"all": ["css/html/board.css", "css/html/board-editor.css", "css/solo/admin.css"]}

    @admin.display(description="Goal")
    def goal(self, saved: Round | Weekday) -> str:
        return words.goal_label(saved.goal)

    @admin.display(description="Moves left for stars")
    def marks(self, saved: Round | Weekday) -> str:
        return f"{saved.two_stars} for two, {saved.three_stars} for three"

    @admin.display(description="Try out")
    def play_it(self, saved: Round | Weekday) -> str:
        url = reverse(f"solo:try_{self.opts.model_name}", args=[saved.number])
        return format_html(
            '<a class="play-it" href="{}" aria-label="Play it: {}">Play it</a>', url, saved
        )

    @admin.display(description="Place tiles")
    def board_editor(self, edited: Round | Weekday) -> str:
        return editor.board(edited)

    def if_editable(self, request: HttpRequest, obj: Any, *fields: str) -> list[str]:
        may_edit = self.has_change_permission(request) if obj else self.has_add_permission(request)
        return list(fields) if may_edit else []

    @admin.display(description="Opening board, as saved")
    def picture(self, edited: Round | Weekday) -> str:
        # A refused form leaves some of its values on the instance.
        saved = self.model.objects.get(pk=edited.pk)
        if isinstance(saved, Round):
            cells, note = runs.opening(saved.terms, saved.seed).cells, ""
        else:
            cells = dailies.trial(saved)[0].opening
            note = "" if saved.opening else "An example: each date has an opening of its own."
        board = small_board(cells, "Opening board")
        return format_html('<div class="opening">{}</div>{}', board, note)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "_prove" not in request.POST and (warning := self.unproved_warning(obj)):
            messages.warning(request, warning)

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> HttpResponseRedirect:
        if "_prove" in request.POST:
            return self._ask_for_proof([obj], obj.get_admin_url())
        return super().response_post_save_change(request, obj)

    response_post_save_add = response_post_save_change

    def _ask_for_proof(self, selected: Iterable[Any], next_url: str) -> HttpResponseRedirect:
        job = ProofJob.ask_for(map(self.candidate, selected), next_url)
        url = reverse(f"admin:solo_{self.opts.model_name}_proof", args=[job.pk])
        return HttpResponseRedirect(url)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.proof_view)
        name = f"solo_{self.opts.model_name}_proof"
        return [re_path(r"^proofs/([0-9]{1,18})/$", view, name=name), *super().get_urls()]

    def proof_view(self, request: HttpRequest, job_id: str) -> HttpResponse:
        """Reload until the proof is done, and then take its report to the page that asked."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        job = get_object_or_404(ProofJob, pk=job_id)
        if job.status == job.Status.PENDING:
            context = self.admin_site.each_context(request) | {"title": "Proving", "job": job}
            response = render(request, "admin/solo/proof.html", context)
            response["Refresh"] = "1"
            return response
        if job.status == job.Status.FAILED:
            messages.error(request, "The search failed. Try again shortly.")
        for level, text in job.report:
            messages.add_message(request, level, text)
        return redirect(job.next_url)

    def candidate(self, saved: Any) -> Candidate:
        raise NotImplementedError

    def unproved_warning(self, saved: Any) -> str:
        raise NotImplementedError


@admin.register(Round)
class RoundAdmin(_TermsAdmin):
    form = RoundForm
    list_display = ["title", "side", "goal", "limit", "marks", "proved", "play_it"]
    search_fields = ["=number", "name"]

    def get_fieldsets(self, request: HttpRequest, obj: Round | None = None) -> Any:
        shown = ["picture", "play_it", "proved"] if obj else []
        tiles = [*self.if_editable(request, obj, "board_editor"), "opening", "first_tiles", "seed"]
        return [
            (None, {"fields": ["number", "name", "idea", *shown]}),
            ("Goal", {"fields": _GOAL}),
            ("Tiles", {"fields": tiles}),
            ("Moves and stars", {"fields": [*self.if_editable(request, obj, "proposal"), *MARKS]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Round | None = None) -> list[str]:
        shown = ["number", "picture", "play_it", "proved"] if obj else []
        return [*shown, "board_editor", "proposal"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.propose_view))
        return [path("propose/", view, name="solo_round_propose"), *super().get_urls()]

    def propose_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        return editor.propose(request)

    @admin.display(description="Prover")
    def proposal(self, edited: Round) -> str:
        return render_to_string("admin/solo/propose.html")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"number": numbers.next_number()}

    def save_model(self, request: HttpRequest, obj: Round, form: Any, change: bool) -> None:
        if not stars_for(obj.solution, obj.terms, obj.seed):
            obj.solution = editor.solution_found(request, obj)
        if not change:
            numbers.stop_counting_earlier_runs(obj.number)
        super().save_model(request, obj, form, change)

    def candidate(self, saved: Round) -> Candidate:
        standard = standards.for_tier(tier_of(saved.number).number)
        return Candidate(str(saved), saved.terms, saved.seed, standard, saved.solution)

    def unproved_warning(self, saved: Round) -> str:
        if saved.solution:
            return ""
        return (
            f"Prove {saved}: it may be impossible. Until it is proved, three lost attempts at it "
            "open the next round."
        )

    @admin.display(description="Round", ordering="number")
    def title(self, round_: Round) -> str:
        return f"{round_.number}. {round_.name}" if round_.name else str(round_)

    @admin.display(description="Proved")
    def proved(self, round_: Round) -> str:
        stars = round_.solution and round_.terms.stars(len(round_.solution))
        if not stars:
            return "Not yet"
        return f"{stars} of 3 stars, on move {len(round_.solution)}"

    @admin.action(description="Prove selected rounds", permissions=["change"])
    def prove(self, request: HttpRequest, selected: Iterable[Round]) -> HttpResponse:
        return self._ask_for_proof(selected, request.get_full_path())


@admin.register(Weekday)
class WeekdayAdmin(_TermsAdmin):
    form = WeekdayForm
    list_display = ["number", "side", "goal", "limit", "marks", "play_it"]
    readonly_fields = ["number", "next_board", "picture", "play_it", "board_editor"]

    def get_fieldsets(self, request: HttpRequest, obj: Weekday | None = None) -> Any:
        tiles = [*self.if_editable(request, obj, "board_editor"), "opening", "first_tiles"]
        return [
            (None, {"fields": ["number", "next_board", "picture", "play_it"]}),
            ("Goal", {"fields": _GOAL}),
            ("Tiles", {"fields": tiles}),
            ("Moves and stars", {"fields": MARKS}),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Weekday | None = None) -> bool:
        return False

    def candidate(self, saved: Weekday) -> Candidate:
        """A weekday has new tiles each week, so this is the next board that its terms apply to."""
        day = dailies.next_date(saved.number)
        terms, seed = dailies.preview(saved.terms, day)
        return Candidate(format_date(day, "l j F"), terms, seed, standards.DAILY)

    def unproved_warning(self, saved: Weekday) -> str:
        if saved.terms == daily.WEEK[saved.number]:
            return ""
        warning = f"Prove {saved}: its boards may be impossible, or easy to win blind."
        return f"{warning} {why_no_head_start(saved.number, saved.terms)}".rstrip()

    @admin.display(description="An edit applies from")
    def next_board(self, weekday: Weekday) -> str:
        day = format_date(dailies.next_date(weekday.number), "l j F Y")
        return f"{day}. Today’s board and earlier ones never change."

    @admin.action(description="Prove the next board of selected weekdays", permissions=["change"])
    def prove(self, request: HttpRequest, selected: Iterable[Weekday]) -> HttpResponse:
        return self._ask_for_proof(selected, request.get_full_path())
