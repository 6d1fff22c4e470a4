"""Rounds and the Daily Board's weekdays in the Django admin."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Max
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, re_path, reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html

from accounts.admin.base import CheckedAdmin
from accounts.locks import lock_rows
from games.coach.rounds import standards
from games.coach.rounds.assessment import Candidate
from games.coach.rounds.prover import stars_for
from games.html.drawing import small_board
from games.rules import daily, runs
from games.solo import words
from games.solo.admin.forms import RoundForm, WeekdayForm, why_no_head_start
from games.solo.daily import dailies
from games.solo.models import ProofJob, Round, Run, Weekday
from games.solo.modes import Mode
from games.solo.play import writer
from games.solo.rounds.roadmap import tier_of

_TERMS: list[Any] = [
    ("Goal", {"fields": ["side", "goal_kind", "goal_tile", "goal_count"]}),
    ("Moves and stars", {"fields": ["limit", "two_stars", "three_stars"]}),
]


class _TermsAdmin(CheckedAdmin):
    actions = ["prove"]
    view_on_site = False

    class Media:
        css = {"all": ["css/html/board.css", "css/solo/admin.css"]}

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
        return [
            (None, {"fields": ["number", "name", "idea", *shown]}),
            *_TERMS,
            ("Tiles", {"fields": ["seed", "opening", "first_tiles"]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Round | None = None) -> list[str]:
        return ["number", "picture", "play_it", "proved"] if obj else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"number": Round.objects.aggregate(last=Max("number", default=0))["last"] + 1}

    def save_model(self, request: HttpRequest, obj: Round, form: Any, change: bool) -> None:
        if not stars_for(obj.solution, obj.terms, obj.seed):
            obj.solution = ""
        if not change:
            _stop_counting_earlier_runs(obj.number)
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


def _stop_counting_earlier_runs(number: int) -> None:
    """Stars are kept by number, so a new round would inherit those of a deleted one."""
    earlier = Run.objects.filter(mode=Mode.ROUND, number=number)
    lock_rows(earlier)
    earlier.update(counts=False)
    for run in earlier.in_progress():
        writer.give_up(run, timezone.now())


@admin.register(Weekday)
class WeekdayAdmin(_TermsAdmin):
    form = WeekdayForm
    list_display = ["number", "side", "goal", "limit", "marks", "play_it"]
    readonly_fields = ["number", "next_board", "picture", "play_it"]
    fieldsets = [
        (None, {"fields": [*readonly_fields]}),
        *_TERMS,
        ("Tiles", {"fields": ["opening", "first_tiles"]}),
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
