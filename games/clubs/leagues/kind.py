"""A league as a kind of event, and the form that sets one."""

from collections.abc import Collection, Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.clubs.events.forms import DatedEventForm
from games.clubs.leagues import news, page, results, words
from games.clubs.models import Attempt, Entrant, Event, EventKind, League, Member
from games.inbox.waiting import Item
from games.matches import registry
from games.rules.leagues import MOST_PLAYERS
from games.rules.time_controls import CLOCKS_BY_DAYS

_USUAL_MINUTES = 5


class LeagueForm(DatedEventForm):
    game = forms.ChoiceField(label=_("Game"))
    minutes = forms.TypedChoiceField(label=_("Clock"), coerce=int, initial=_USUAL_MINUTES)
    players = forms.TypedMultipleChoiceField(
        label=_("Players"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("One of them has left the club. Try again.")},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: dict[str, Any] = self.fields
        games = registry.games()
        fields["game"].choices = [(game.key, game.name) for game in games]
        live = sorted({minutes for game in games for minutes in game.minutes})
        fields["minutes"].choices = [
            (gettext("Live, with both online"), [(each, words.clock(each)) for each in live]),
            (gettext("By days"), [(each, words.clock(each)) for each in CLOCKS_BY_DAYS]),
        ]
        members = self.host.club.members.present().values_list("pk", "name")
        fields["players"].choices = sorted(members, key=lambda member: member[1].casefold())
        fields["players"].help_text = gettext(
            "Up to %(most)s. Members can take any free places themselves."
            " For a bigger group, set several leagues."
        ) % {"most": MOST_PLAYERS}
        if len(members) <= MOST_PLAYERS:
            fields["players"].initial = [pk for pk, _name in members]

    def clean_players(self) -> set[int]:
        players = set(self.cleaned_data["players"])
        if len(players) > MOST_PLAYERS:
            sentence = gettext("A league takes %(most)s players, and you have chosen %(chosen)s.")
            raise ValidationError(sentence % {"most": MOST_PLAYERS, "chosen": len(players)})
        return players

    def clean_minutes(self) -> int:
        minutes: int = self.cleaned_data["minutes"]
        if "game" in self.cleaned_data and minutes not in CLOCKS_BY_DAYS:
            game = registry.get(self.cleaned_data["game"])
            if minutes not in game.minutes:
                choice = get_text_list([str(each) for each in game.minutes], gettext("or"))
                sentence = gettext("In %(game)s, a live clock has %(choice)s minutes.")
                raise ValidationError(sentence % {"game": game.name, "choice": choice})
        return minutes


class LeagueKind(EventKind, key="league"):
    label = _("League")
    summary = _("Each player meets every other once, in any order. A win is 2 and a draw 1.")
    icon = "games/versus"
    form_class = LeagueForm
    template = "clubs/leagues/league.html"

    def describe(self, score: int) -> str:
        sentence = ngettext("%(count)s league point", "%(count)s league points", score)
        return sentence % {"count": score}

    def start(self, event: Event, chosen: dict[str, Any]) -> None:
        league = League.objects.create(event=event, game=chosen["game"], minutes=chosen["minutes"])
        members = Member.objects.present().filter(club=event.club_id, pk__in=chosen["players"])
        Entrant.objects.bulk_create(
            Entrant(league=league, member=member) for member in members.order_by("pk")
        )
        news.announce(league, [member.pk for member in members])

    def more_inbox_items(self, player_ids: Collection[int]) -> Iterable[Item]:
        return news.items(player_ids)

    def attempts(self, event: Event) -> list[Attempt]:
        return [Attempt(*score) for score in results.scores(event.league).items()]

    def page_context(self, event: Event, request: HttpRequest, viewer: Member) -> dict[str, Any]:
        return page.context(event.league, viewer)
