from django import template
from django.contrib.auth.models import AnonymousUser
from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string

from accounts.models import Player
from games.matches import registry, state
from games.matches.game import Game
from games.matches.lobby import paused
from games.matches.models import BOT_NAMES, Match, Seat
from games.matches.table import words

register = template.Library()

register.filter(words.days_a_turn)


@register.simple_tag
def game_part(game: Game, name: str, **context: object) -> str:
    """A game's own words or picture, from `matches/<key>/lobby/`. Each part is optional."""
    try:
        return render_to_string(f"matches/{game.key}/lobby/{name}.html", context)
    except TemplateDoesNotExist:
        return ""


@register.filter
def game_label(key: str) -> str:
    """A game's name for a row of the lobby, unless the site has only that game."""
    return str(registry.get(key).name) if len(registry.games()) > 1 else ""


@register.filter
def easiest_bot(key: str) -> str:
    return next(iter(registry.get(key).bots), "")


@register.filter
def bot_name(level: str) -> str:
    return str(BOT_NAMES[level])


@register.simple_tag
def paused_matches(user: Player | AnonymousUser, most: int) -> list[paused.PausedMatch]:
    """The newest first, in one query."""
    if not isinstance(user, Player):
        return []
    seats = Seat.objects.filter(player=user, ended_at=None, match__unplayed=False)
    practice = Match.objects.filter(pk__in=seats.values("match"), seats__bot__in=BOT_NAMES)
    states = practice.order_by("-created_at").values_list("state", flat=True)[:most]
    return [paused.summary(state.load(stored)) for stored in states]


@register.simple_tag
def waiting_opponent(user: Player | AnonymousUser) -> Seat | None:
    """The other side of the player's live match against a person, if there is one."""
    if not isinstance(user, Player):
        return None
    own = Seat.objects.filter(player=user, engaged=True).values("match")
    others = Seat.objects.filter(match__in=own).exclude(player=user)
    return others.select_related("player", "match").defer("match__state", "match__actions").first()
