"""Each socket is sent its own viewer's language, whoever else is there."""

import json
import re
from contextlib import ExitStack

import pytest
from django.conf import settings
from websockets.sync.client import connect

from accounts.models import Player
from games.matches.lobby import offers
from tests.languages.support import made_up
from tests.languages.support.reading import differences, plain_words
from tests.matches.lobbies import resign
from tests.matches.tables import begin, in_both_games
from tests.races.live.sockets import read_until
from tests.races.racing import hosted, racer, started
from tests.support.browsers import session

_MADE_UP_LETTER = re.compile(f"[{made_up.LETTERS}]")


@pytest.fixture
def open_socket(server):
    def open_(path, language, player=None):
        cookie = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session(player)}"} if player else {}
        socket = connect(
            server.url.replace("http", "ws", 1) + path,
            origin=server.url,
            additional_headers={"Accept-Language": language, **cookie},
            max_queue=None,
            proxy=None,
        )
        return sockets.enter_context(socket)

    with ExitStack() as sockets:
        yield open_


def html_until(socket, text):
    return "".join(frame for frame in read_until(socket, text) if not frame.startswith("{"))


def is_english(html):
    return not _MADE_UP_LETTER.search(html)


def is_made_up(html, *typed):
    assert plain_words(html, ["Ada", "Bo", *typed]) == []
    return not is_english(html)


@in_both_games
def test_two_players_and_their_spectators_each_get_their_own(open_socket, player, game):
    guest = Player.objects.create_guest()
    Player.objects.filter(pk=player.pk).update(language=made_up.CODE)
    match = begin(player, guest, game=game)
    path = f"/ws/{game}/{match.id}/"
    by_account = open_socket(path, "en", player)
    english = open_socket(path, "en-GB", guest)
    english_spectator = open_socket(f"{path}?language=en", "de")
    before = html_until(english_spectator, "data-cells")
    spectator = open_socket(path, made_up.CODE)
    assert is_made_up(html_until(spectator, "data-cells"))
    assert f"Guest {guest.pk}" in before

    spectator.send(json.dumps({"do": "resign"}))
    assert is_made_up(json.loads(read_until(spectator, '"refused"')[-1])["reason"])

    resign(match, 0)
    over = 'data-turn="over"'
    assert is_made_up(html_until(by_account, over))
    assert is_english(html_until(english, over))
    ends = [read_until(socket, over)[-1] for socket in (english_spectator, spectator)]
    assert is_english(ends[0])
    assert is_made_up(ends[1])
    assert differences(*ends) == []
    assert is_made_up(html_until(open_socket(path, made_up.CODE, guest), over))


def test_the_lobby_is_in_each_viewers_language(open_socket):
    english, other = (open_socket("/ws/lobby/", language) for language in ("en", made_up.CODE))
    offer = offers.post(Player.objects.create_guest(), 10, game="ex")
    assert is_english(html_until(english, offer.token))
    assert is_made_up(html_until(other, offer.token))


def test_each_racer_gets_a_board_and_standings_in_their_own_language(open_socket):
    series = started(hosted("Sam", "Kim"))
    path = series.socket_path.split("?")[0]
    sam = open_socket(path, "en", racer(series, "Sam").player)
    kim = open_socket(path, made_up.CODE, racer(series, "Kim").player)
    host = open_socket(path, made_up.CODE, series.host)
    assert is_english(html_until(sam, "data-cells"))
    assert is_made_up(html_until(kim, "data-cells"), "Sam", "Kim")
    assert is_made_up(html_until(host, 'id="standings"'), "Sam", "Kim", series.code)
