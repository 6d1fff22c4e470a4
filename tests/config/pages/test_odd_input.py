"""Every address, with input that no page of the site would send."""

from datetime import timedelta
from itertools import product

import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from accounts.models import Player
from games.matches import registry
from games.matches.lobby import offers
from games.races import writer as races
from games.records.models import ReplayLink
from games.solo.models import DailyOpening
from tests.accounts.helpers import PASSWORD
from tests.clubs.addresses import every_path
from tests.clubs.clubs import start_club
from tests.clubs.events.events import fields_for
from tests.matches.lobbies import client_of
from tests.matches.tables import begin
from tests.races.open_races.challenging import set_by
from tests.records.careers import duel
from tests.records.puzzles.flagging import flagged
from tests.records.replayed import careless_run
from tests.solo.playing import Screen
from tests.solo.rounds.by_players.making import drafted, proved, published

ODD = ["\0", "-1", "9" * 19, "9" * 5000, "²", "//[", "a\r\nb: c"]
PLAIN = """
    /play/coach/ /play/upload/ /offline/board/ /offline/progress/ /offline/pages/today/
    /service-worker.js
    / /play/ /classic/ /easy/ /rounds/ /rounds/1/ /rounds/1/try/ /rounds/1/solution/ /daily/
    /daily/archive/ /daily/try/0/ /tutorial/ /tutorial/2/ /tutorial/skip/ /how-to-play/ /theme/
    /rankings/ /profile/ /profile/export/ /manifest.webmanifest /favicon.ico /robots.txt /ex/
    /ex/guide/ /ex/practise/ /ex/quick/ /ex/offers/ /ex/challenge/ /accounts/signup/
    /accounts/login/ /accounts/logout/ /accounts/settings/ /accounts/email/
    /accounts/password_change/ /accounts/delete/ /accounts/password_reset/
    /accounts/password_reset/done/ /accounts/reset/AA/x/ /admin/login/ /admin/accounts/player/
    /admin/solo/round/ /admin/records/entry/ /rounds/1/first-moves/ /ex/live/ /ex/waiting/
    /ex/yours/ /races/ /races/host/ /races/join/ /races/abcd/ /language/ /from-here/
    /rounds/1/solution/play/ /accounts/logged-out/ /RACES /RACES/abcd /play/latest/ /play/waiting/
    /analysis/ /3x3/ /6x6/ /ex/opponents/ /ex/opponents/challenge/
    /inbox/ /inbox/next/ /inbox/block/x/ /inbox/unblock/ /inbox/push/key/ /inbox/push/on/
    /inbox/push/off/ /inbox/push/check/x/ /races/open/ /races/challenge/
    /rounds/new/ /rounds/yours/ /rounds/deleted/ /rounds/read-board/ /admin/solo/playerround/
    /admin/solo/round/propose/
"""
FAR_OUT = f"""
    /rounds/0/ /rounds/99999/ /rounds/99999/solution/ /rounds/99999/try/ /daily/try/99999/
    /tutorial/99999/ /daily/0001-01-01/ /daily/9999-12-31/ /daily/9999-12-31/practice/
    /daily/2026-02-30/ /replays/runs/{"9" * 18}/ /reviews/{"9" * 18}/ /replays/runs/0/share/
    /accounts/reset/{"OTk5" * 20}/x/ /accounts/reset/%00/%00/ /ex/%00/ /%00/ /static/%00
    /admin/accounts/player/{"9" * 30}/change/ /admin/accounts/player/%00/change/
    /admin/accounts/player/%00/password/ /admin/records/removedscore/{"9" * 30}/change/
    /play/resume/{"9" * 18}/ /rounds/99999/first-moves/ /ex/rematch/{"a" * 12}/accept/
    /races/%00/ /races/results/{"9" * 18}/
""".split()


@pytest.fixture
def paths(player, rival):
    run, ended = careless_run(player), duel(player, rival)
    live = begin(rival, Player.objects.create_guest())
    offer = offers.post(Player.objects.create_guest(), 10, game="ex", private=True)
    day = timezone.now().date() - timedelta(days=3)
    series = races.host(player, side=4, minutes=3)
    open_race = set_by(player)
    link = ReplayLink.objects.create(run=run)
    [puzzle] = flagged(careless_run(player), 20)
    draft, made = proved(drafted(player)), published(player)
    paths = [
        *PLAIN.split(),
        *every_path(start_club(player)),
        *(f"/daily/{day}/{page}" for page in ("", "practice/")),
        *(f"/replays/runs/{run.pk}/{page}" for page in ("", "share/", "play/", "coach/")),
        *(f"/replays/matches/{ended.pk}/{page}" for page in ("", "share/")),
        *(f"/ex/offers/{offer.token}/{page}" for page in ("cancel/", "accept/", "watchable/")),
        *(f"/ex/offers/{offer.token}/{page}" for page in ("by-days/", "decline/")),
        *(f"/ex/{ended.pk}/log/", f"/ex/practise/{live.pk}/discard/", f"/practise/{ended.pk}/"),
        *(thing.get_absolute_url() for thing in (ended, live, offer)),
        *(link.get_absolute_url() + page for page in ("", "play/")),
        *(draft.get_absolute_url() + page for page in ("", "try/", "delete/")),
        *(made.get_absolute_url() + page for page in ("", "play/", "delete/")),
        f"/rounds/proposals/{draft.proposal_id}/",
        f"/reviews/matches/{ended.pk}/",
        f"/reviews/{run.pk}/",
        *(f"/mistakes/{page}" for page in ("", f"{puzzle.pk}/", f"{puzzle.pk}/play/")),
        f"/play/resume/{run.pk}/",
        f"/daily/best-known/{run.pk}/",
        *(
            f"/races/{series.key}/{page}"
            for page in ("", "join/", "leave/", "host/", "results.csv", "results.xlsx")
        ),
        *(
            f"/races/{open_race.series.key}/{open_race.number}/{page}"
            for page in ("", ").", "join/", "finish/", "challenge-back/", "again/", "close/")
        ),
        f"/races/results/{series.races.get().pk}/",
        *(f"/ex/rematch/{ended.pk}/{page}" for page in ("accept/", "decline/")),
    ]
    shared = [path.removeprefix("/ex/") for path in paths if path.startswith("/ex/")]
    others = [game.key for game in registry.games() if game.key != "ex"]
    return paths + [f"/{key}/{path}" for key, path in product(others, shared)]


def routes(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        route = prefix + str(pattern.pattern).removeprefix("^" if prefix else "")
        yield from routes(pattern, route) if isinstance(pattern, URLResolver) else [route]


def test_every_address_of_the_site_is_tried(paths):
    own = {route for route in routes(get_resolver()) if not route.startswith("admin/")}
    assert own - {resolve(path).route for path in paths} == set()


@pytest.fixture
def status(player):
    """Sends a request for a member of staff with games of their own, and takes its effects back."""
    Player.objects.filter(pk=player.pk).update(is_staff=True, is_superuser=True)
    cookies = client_of(player).cookies.output(attrs=[], header="", sep=";")

    def send(method, path, data=None, cookies=cookies):
        client = Client(headers={"Cookie": cookies})
        with transaction.atomic():
            response = getattr(client, method)(path, data or {})
            transaction.set_rollback(True)
        cache.clear()
        return response.status_code

    return send


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "step"),
    [
        ("get", 5),
        ("post", 5),
        *(pytest.param(m, 1, marks=pytest.mark.sweep) for m in ("get", "head", "post", "put")),
    ],
)
def test_no_address_fails_on_an_empty_request(settings, paths, status, method, step):
    prefix = settings.COOKIE_PREFIX
    odd_cookies = f"{prefix}session=%00; tiledeck_theme=<; {prefix}messages=x"
    for path in (paths + FAR_OUT)[::step]:
        assert status(method, path) < 500, path
        assert status(method, path, cookies=odd_cookies) < 500, path


@pytest.fixture(
    params=[pytest.param(ODD[:1], id="NUL"), pytest.param(ODD, id="all", marks=pytest.mark.sweep)]
)
def odd_values(request):
    return request.param


@pytest.mark.sweep
def test_no_page_fails_on_an_odd_query(paths, player, status, odd_values):
    run, match = player.runs.earliest("pk").pk, player.seats.get().match_id
    queries = {
        "/classic/": "run",
        "/daily/archive/": "month",
        "/analysis/": "cells board slide survival",
        "/mistakes/": "run",
        "/rankings/": "of period",
        "/profile/": "show page month",
        f"/replays/runs/{run}/": "move to window shared",
        f"/replays/matches/{match}/": "move window",
        "/ex/live/": "page",
        "/ex/waiting/": "page",
        "/ex/yours/": "page",
        "/accounts/login/": "next",
        "/admin/accounts/player/": "q",
        "/admin/solo/round/": "q",
        "/admin/solo/playerround/": "q",
        "/rounds/new/": "from",
        "/rounds/yours/": "page",
        "/admin/records/entry/": "q ranking",
    }
    for path, names in queries.items():
        assert status("get", path) == (302 if "login" in path else 200)
        for name, odd in product(names.split(), odd_values):
            assert status("get", path, {name: odd}) < 500, (path, name, odd)


@pytest.mark.slow
def test_no_form_fails_on_one_odd_field(player, status, settings, odd_values):
    settings.EMAIL_HOST = "127.0.0.1"
    board = Screen(client_of(player), "/classic/")
    new_event = f"{start_club(player).club.get_absolute_url()}events/new/"
    forms = {
        f"{new_event}round/": fields_for(link="", name="", token="", utc_offset="60"),
        "/play/": board.fields | {"do": "move", "moves": board["hint"], "token": "1"},
        "/ex/practise/": {"level": "easy", "minutes": "5", "hints": "on", "options": ""},
        f"/rounds/drafts/{'a' * 16}/": {"side": "4", "goal_kind": "tiles", "goal_tile": "8"}
        | {"goal_count": "2", "opening": "", "name": "", "limit": "", "do": "check"},
        "/ex/quick/": {"minutes": "5", "rated": "on"},
        "/accounts/login/": {"username": "Ada", "password": PASSWORD, "next": "/"},
        "/accounts/signup/": {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD},
        "/accounts/email/": {"email": "ada@example.org", "password": PASSWORD},
        "/accounts/password_reset/": {"email": "ada@example.org"},
    }
    for path, form in forms.items():
        assert status("post", path, form) == 302, path
        for name, odd in product(form, odd_values):
            assert status("post", path, form | {name: odd}) < 500, (path, name, odd)


@pytest.mark.sweep
def test_looking_creates_no_row_but_the_opening_of_each_date(paths, player):
    def rows():
        return {model: model.objects.count() for model in apps.get_models()}

    clients, before = [Client(), client_of(player)], rows()
    for client, path in product(clients, paths):
        client.get(path)
    assert rows() == before | {DailyOpening: 2}  # today's, and the past day's in `paths`
