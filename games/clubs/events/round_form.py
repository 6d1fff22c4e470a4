"""Choosing the round for an event: one on the map, one of the host's own, or one by its link."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.events.forms import DatedEventForm
from games.solo.models import PlayerRound, Round
from games.solo.rounds.by_players import links
from games.solo.words import goal_label


class RoundForm(DatedEventForm):
    """A valid form's cleaned `round` is a `Round` or a `PlayerRound`."""

    round = forms.ChoiceField(label=_("Round"), required=False)
    link = forms.CharField(
        label=_("Or paste the link of a player’s round"),
        max_length=1000,
        required=False,
        widget=forms.TextInput(
            {"inputmode": "url", "autocapitalize": "none", "spellcheck": "false"}
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        made = PlayerRound.objects.playable().filter(maker=self.host.player_id).order_by("-pk")
        own = {each.token: each for each in made}
        on_map = {str(each.number): each for each in Round.objects.all()}
        self._rounds: dict[str, Round | PlayerRound] = {**own, **on_map}
        groups = [(_("Your rounds"), _choices(own)), (_("On the map"), _choices(on_map))]
        self.fields["round"].choices = [group for group in groups if group[1]]  # type: ignore[attr-defined]
        self.fields["round"].initial = self._first_not_yet_set()

    def _first_not_yet_set(self) -> str:
        seeds = set(self.host.club.events.values_list("seed", flat=True))
        return next((key for key, each in self._rounds.items() if each.seed not in seeds), "")

    def clean_link(self) -> PlayerRound | None:
        if not (pasted := self.cleaned_data["link"]):
            return None
        round_ = PlayerRound.objects.filter(token=links.token_in(pasted)).first()
        if round_ is None:
            raise forms.ValidationError(
                gettext("No published round has that link. Copy it from the round’s own page.")
            )
        if round_.taken_down_at:
            raise forms.ValidationError(gettext("A moderator has taken that round down."))
        return round_

    def clean(self) -> None:
        super().clean()
        chosen = self.cleaned_data
        chosen["round"] = chosen.get("link") or self._rounds.get(chosen.get("round", ""))
        if not (chosen["round"] or self.errors):
            self.add_error("round", gettext("Choose a round."))


def _choices(rounds: dict[str, Round] | dict[str, PlayerRound]) -> list[tuple[str, str]]:
    return [(key, _label(round_)) for key, round_ in rounds.items()]


def _label(round_: Round | PlayerRound) -> str:
    name = round_.shown_name if isinstance(round_, Round) else ""
    return " · ".join(filter(None, [str(round_), name, goal_label(round_.goal)]))
