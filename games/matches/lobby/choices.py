"""What this browser last chose in the lobby. A script keeps it in cookies, for each game."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from django.http import HttpRequest

from accounts.guests import known_player
from games.matches.game import Game
from games.matches.models import is_beginner
from games.rules.time_controls import CLOCKS_BY_DAYS, LIVE, NO_CLOCK, PRACTICE

COOKIE = "tiledeck_lobby"
PRACTICE_COOKIE = "tiledeck_practice"
CHALLENGE_COOKIE = "tiledeck_challenge"


class Choices(NamedTuple):
    minutes: int
    rated: bool


def remembered(request: HttpRequest, game: Game) -> Choices:
    minutes, _, rated = request.COOKIES.get(COOKIE, "").partition("-")
    clocks = {str(clock): clock for clock in (*LIVE.choices(game.minutes), *CLOCKS_BY_DAYS)}
    return Choices(clocks.get(minutes, game.default_minutes), rated != "unrated")


def remembered_practice(request: HttpRequest, game: Game) -> dict[str, Any]:
    """A beginner who hasn't chosen a clock gets none."""
    ticked = _cookie_fields(request, PRACTICE_COOKIE)
    clocks = {str(clock): clock for clock in PRACTICE.choices(game.minutes)}
    minutes = clocks.get(ticked.get("minutes", ""))
    if minutes is None:
        minutes = NO_CLOCK if is_beginner(known_player(request), game.key) else game.default_minutes
    return practice_options(minutes, ticked)


def practice_options(minutes: int, fields: Mapping[str, object]) -> dict[str, Any]:
    """For `start_practice`, from the fields of the form or of the cookie that remembers it."""
    return {"minutes": minutes} | {box: fields.get(box) == "on" for box in ("open_scores", "hints")}


def remembered_watchable(request: HttpRequest) -> bool:
    return _cookie_fields(request, CHALLENGE_COOKIE).get("watchable") == "on"


def _cookie_fields(request: HttpRequest, cookie: str) -> dict[str, str]:
    return dict(parse_qsl(request.COOKIES.get(cookie, "")))
