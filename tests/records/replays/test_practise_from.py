"""“Play from here” in a finished match of either game."""

from datetime import timedelta
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.matches import registry
from games.matches.live.bot_worker import choose_actions
from games.matches.models import Match, is_beginner
from games.matches.page import whole_log
from games.matches.play import changes, from_here, pairing, writer
from games.realtime.models import Connection
from games.records.models import ReplayLink
from games.records.profile import figures
from tests.matches.lobbies import account, at_once, client_of
from tests.matches.tables import begin, do, play, refused, stored, take_turns
from tests.records.replayed import url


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
    return client.post(reverse("records:play_from_here", args=[match.id]), fields)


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
    match = from_here.start(source, version, player, "easy")
    assert match.seat_of(player) == 1
    do(match, changes.resign, 1)
    again = Match.objects.get(pk=pairing.ask_for_rematch(match.id, 1).rematch)
    assert again.seed != source.seed
    assert (again.version, again.first) == (0, 0)
    assert again.hints


def test_a_private_match_needs_a_seat_or_its_shared_link(client, source):
    assert ask(client, source, version=2).status_code == 403
    for token, status in [("0" * 32, 404), (ReplayLink.objects.create(match=source).token, 302)]:
        path = reverse("records:play_from_here", args=[token])
        assert client.post(path, {"version": 2}).status_code == status


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_live_match_gives_nothing_away(client, player, rival, game):
    match = begin(player, rival, game=game)
    advance(match, 3)
    client.force_login(player)
    assert ask(client, match, version=1).status_code == 403
    with refused("still being played"):
        from_here.start(stored(match), 1, player, "easy")


def test_bad_choices_start_nothing(client, player, source):
    client.force_login(player)
    odd = [{"version": 13}, {"version": -1}, {"version": "x"}, {"seat": 2}, {"level": "best"}]
    for fields in odd:
        assert ask(client, source, **{"version": 1} | fields).status_code == 400
    assert not Match.objects.live().exists()


def test_a_refused_moment_makes_no_guest(client, source):
    Match.objects.update(private=False)
    assert ask(client, source, version=13).status_code == 400
    assert not Player.objects.filter(is_guest=True).exists()


@pytest.fixture
def cy(db):
    return account("Cy")


def taken_over(source, version, player, seat=0):
    match = from_here.start(source, version, player, "easy", seat=seat)
    do(match, changes.arrive, seat)
    return match


def won_from(source, version, player):
    match = taken_over(source, version, player)
    take_turns(match, 2)
    do(match, changes.resign, 1)
    return stored(match)


@pytest.mark.parametrize("version", [0, 9])
def test_it_counts_nowhere_and_every_record_says_where_it_began(source, cy, version):
    match, client = won_from(source, version, cy), client_of(cy)
    on_turn = [source.opening.turn, *(step.position.turn for step in source.replay())]
    turn = 1 + sum(on_turn[n] != on_turn[n + 1] for n in range(version))
    assert [record.results for record in figures.matches(cy)] == [[], []]
    assert is_beginner(cy, match.game)
    profile, replay = client.get("/profile/"), client.get(url("match_replay", match.pk))
    assert f"taken over at turn {turn}\n" in profile.text
    assert "outcome won" not in profile.text
    assert f"Played from a replay, taken over at turn {turn}" in replay.text
    title, description = replay.context["preview"]
    assert title == "Cy played on from a replay"
    assert description.endswith(f"Easy bot, taken over at turn {turn}. It doesn’t count.")


@pytest.mark.slow
def test_nobody_is_credited_with_the_inherited_actions(source, cy):
    match = won_from(source, 9, cy)
    said = [
        client_of(cy).get(url("match_replay", match.pk), {"move": move}).context["frame"].slots
        for move in range(11)
    ]
    for slots in said[:10]:
        assert slots["words"].startswith("<b><bdi>Player ")
    assert said[9]["words"].endswith("<b><bdi>Cy</bdi></b> took over here.")
    assert "Player" not in said[10]["words"]
    lines = [line for turn in whole_log.page_of(match, 0).turns for line in turn.lines]
    assert sum(line.times for line in lines if "Player" in line.words) == 9


@pytest.mark.parametrize("ending", [changes.leave, changes.resign])
def test_leaving_it_unplayed_leaves_nothing(time_machine, source, cy, ending):
    match, played = taken_over(source, 9, cy), taken_over(source, 8, cy)
    take_turns(played, 2)
    if writer.read(match.id).is_bots_turn:
        take_turns(match, 1)
    do(match, ending, 0)
    for path in ["/", "/ex/", "/ex/yours/", "/profile/"]:
        page = client_of(cy).get(path).text
        assert (match.id in page, played.id in page) == (False, True), path
    from_here.delete_unplayed()
    assert Match.objects.count() == 3  # The player may only be reloading the page.
    time_machine.move_to(timezone.now() + timedelta(days=1, seconds=1))
    from_here.delete_unplayed()
    assert set(Match.objects.all()) == {source, played}


def test_an_unplayed_match_stays_while_it_is_open(time_machine, source, cy):
    match = taken_over(source, 9, cy)
    Connection.objects.create(id="tab", server="one", player_id=cy.pk, topic=match.id)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    from_here.delete_unplayed()
    assert stored(match).unplayed


def test_a_double_tap_makes_one_match(transactional_db, source, cy):
    [match] = set(at_once(*[lambda: from_here.start(source, 9, cy, "easy", seat=0)] * 3))
    assert list(Match.objects.live()) == [match]
    others = [(8, "easy", 0), (9, "hard", 0), (9, "easy", 1)]
    for version, level, seat in others:
        assert from_here.start(source, version, cy, level, seat=seat) != match
    assert from_here.start(source, 9, account("Di"), "easy", seat=0) != match
    do(match, changes.arrive, 0)
    take_turns(match, 2)
    assert from_here.start(source, 9, cy, "easy", seat=0) != match


def test_the_migration_finds_the_turn_of_each_stored_takeover(source, cy):
    pairing.start_practice(cy, "easy", game="ex", minutes=0, open_scores=True, hints=True)
    for version in range(12):
        from_here.start(source, version, cy, "hard")
        do(taken_over(source, version, cy, seat=1), changes.resign, 1)
        won_from(source, version, cy)
    turns = dict(Match.objects.values_list("pk", "takeover_turn"))
    Match.objects.update(takeover_turn=None)
    migration = import_module("games.matches.migrations.0008_mark_takeovers")
    migration.mark_takeovers(apps, connection.schema_editor())
    assert dict(Match.objects.values_list("pk", "takeover_turn")) == turns
