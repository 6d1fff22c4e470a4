"""“Play from here” in a finished match of either game."""

from random import Random

import pytest
from django.urls import reverse

from games.matches import changes, pairing, registry, writer
from games.matches.bot_worker import choose_actions
from games.matches.models import Match
from games.records.models import ReplayLink
from tests.matches.tables import begin, do, play, stored


def advance(match, count):
    rng = Random(1)
    for _ in range(count):
        state = writer.read(match.id)
        play(match, rng.choice(state.view(state.turn).legal_actions()))


@pytest.fixture(params=["ex", "versus"])
def source(request, player, rival):
    match = begin(player, rival, game=request.param, private=True)
    advance(match, 12)
    do(match, changes.resign, 0)
    return stored(match)


def ask(client, match, **fields):
    return client.post(reverse("records:practise_from", args=[match.id]), fields)


@pytest.mark.parametrize("seat", [0, 1])
def test_it_goes_on_from_the_position_and_replays_from_the_deal(client, player, source, seat):
    client.force_login(player)
    response = ask(client, source, version=9, seat=seat, level="hard")
    match = Match.objects.live().get()
    assert response.url == match.get_absolute_url()
    assert match.position == list(source.replay())[8].position
    assert (match.seat_of(player), match.seats.get(number=1 - seat).bot) == (seat, "hard")
    assert match.assisted
    assert match.private
    assert not match.rated
    assert match.inherited == 9

    state = do(match, changes.arrive, seat)
    assert state.is_bots_turn == (state.turn != seat)
    assert state.recent
    advance(match, 3)
    assert do(match, changes.leave, seat).is_paused
    assert list(stored(match).replay())[-1].position == match.position

    seen = choose_actions(
        lambda view, rng: view.history,
        *(match.rules, match.opening, match.opening_clocks, match.actions),
    )
    assert len(seen) == 12


def test_the_seat_on_turn_is_the_default_and_a_rematch_is_a_fresh_deal(player, source):
    version = next(n for n, step in enumerate(source.replay(), 1) if step.position.turn == 1)
    match = pairing.start_practice_from(source, version, player, "easy")
    assert match.seat_of(player) == 1
    do(match, changes.resign, 1)
    again = Match.objects.get(pk=pairing.ask_for_rematch(match.id, 1).rematch)
    assert again.seed != source.seed
    assert (again.version, again.first) == (0, 0)
    assert again.hints


def test_a_private_match_needs_a_seat_or_its_shared_link(client, source):
    assert ask(client, source, version=2).status_code == 403
    for token, status in [("0" * 32, 404), (ReplayLink.objects.create(match=source).token, 302)]:
        path = reverse("records:play_from_link", args=[token])
        assert client.post(path, {"version": 2}).status_code == status


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_live_match_gives_nothing_away(client, player, rival, game):
    match = begin(player, rival, game=game)
    advance(match, 3)
    client.force_login(player)
    assert ask(client, match, version=1).status_code == 403
    with pytest.raises(ValueError, match="still being played"):
        pairing.start_practice_from(stored(match), 1, player, "easy")


def test_bad_choices_start_nothing(client, player, source):
    client.force_login(player)
    odd = [{"version": 13}, {"version": -1}, {"version": "x"}, {"seat": 2}, {"level": "best"}]
    for fields in odd:
        assert ask(client, source, **{"version": 1} | fields).status_code == 400
    assert not Match.objects.live().exists()
