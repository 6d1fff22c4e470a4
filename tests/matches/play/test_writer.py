"""Starting, changing and ending a match, also from several requests at once."""

from random import Random

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.signals import guest_merging
from games.matches import history, state
from games.matches.models import Match, Seat
from games.matches.play import changes, writer
from games.matches.play.pairing import (
    PRACTICE_LIMIT,
    ask_for_rematch,
    start_match,
    start_practice,
)
from games.matches.signals import match_ended
from games.realtime.process import this_process
from games.rules.ex.views import view_of
from tests.matches.lobbies import at_once
from tests.matches.tables import NEARLY_LOCKED, age, arrange, begin, do, play, refused, stored


@pytest.fixture
def match(player, rival):
    return begin(player, rival)


@pytest.fixture
def endings():
    heard = []

    def hear(match, **kwargs):
        heard.append((match.reason, [seat.outcome for seat in match.seats.all()]))

    match_ended.connect(hear)
    yield heard
    match_ended.disconnect(hear)


def test_a_player_has_one_live_match_against_a_person(match, player, rival):
    third = Player.objects.create_guest()
    with refused(f"{rival} is already in a match"):
        start_match(third, rival, game="ex")
    assert (Match.objects.count(), Seat.objects.count()) == (1, 2)
    start_practice(player, "hard", game="ex")


def test_only_one_of_several_pairings_at_once_succeeds(transactional_db, player, rival):
    third = Player.objects.create_guest()
    pairs = [(player, rival), (rival, player), (third, player), (rival, third)]
    results = at_once(*(lambda pair=pair: start_match(*pair, game="ex") for pair in pairs))
    assert sum(isinstance(result, Match) for result in results) == Match.objects.count() == 1


def test_only_a_public_match_of_two_accounts_is_rated(player, rival):
    assert not start_match(player, Player.objects.create_guest(), game="ex", rated=True).rated
    assert not start_match(
        rival, Player.objects.create_user("Cy"), game="ex", rated=True, private=True
    ).rated


def test_one_action_sent_many_times_at_once_happens_once(transactional_db, match):
    results = at_once(*[lambda: writer.act(match.id, 0, "play energy1", 0)] * 4)
    assert [r.code for r in results if isinstance(r, Exception)] == ["stale"] * 3
    assert (stored(match).version, match.position.energy) == (1, 1)


def test_racing_endings_are_recorded_once(transactional_db, match, endings):
    play(match, "end", "end")
    age(match, 600)
    at_once(
        lambda: writer.end_if_overdue(match.id),
        lambda: writer.end_if_overdue(match.id),
        lambda: writer.act(match.id, 0, "end", 2),
        lambda: do(match, changes.resign, 1),
    )
    assert endings == [("timeout", ["lost", "won"])]
    assert stored(match).version == len(match.actions.splitlines()) == 3


def test_an_ending_is_rolled_back_if_a_receiver_of_its_signal_fails(match):
    def fail(**kwargs):
        raise ZeroDivisionError

    match_ended.connect(fail)
    try:
        with pytest.raises(ZeroDivisionError):
            do(match, changes.resign, 0)
    finally:
        match_ended.disconnect(fail)
    assert not writer.read(match.id).is_over
    assert all(seat.engaged for seat in stored(match).seats.all())


def test_a_lock_with_level_scores_is_a_draw(match, endings):
    arrange(match, board=NEARLY_LOCKED, hand=("tile2",))
    play(match, "play tile2 0")
    do(match, changes.leave, 0)
    assert endings == [("locked", ["drew", "drew"])]


def test_an_action_takes_one_read_and_one_write(match, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(this_process().clock, "now", lambda: 0)  # A server knows the time.
    with django_assert_num_queries(2):
        writer.act(match.id, 0, "play free", 0)


def test_an_action_on_the_latest_state_reads_nothing(match, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(this_process().clock, "now", lambda: 0)
    known = writer.read(match.id)
    with django_assert_num_queries(1):
        saved = writer.act(match.id, 0, "play free", 0, known)
    assert writer.read(match.id) == saved


def test_an_action_on_an_outdated_state_is_judged_by_the_stored_one(match):
    known = writer.read(match.id)
    do(match, changes.leave, 1)
    assert writer.act(match.id, 0, "end", 0, known).away_since[1] is not None
    with refused("moved on"):
        writer.act(match.id, 0, "end", 0, known)
    assert writer.act(match.id, 1, "end", 1, known).version == 2


def test_an_action_on_a_known_state_is_too_late_once_the_time_is_up(wait, match, endings):
    known = play(match, "end", "end")
    wait(601)
    with refused("match is over"):
        writer.act(match.id, 0, "end", 2, known)
    assert endings == [("timeout", ["lost", "won"])]


def test_the_free_cards_include_those_that_they_draw(match):
    arrange(match, hand=("draw2", "tile2", "reduce"), deck=("energy2", "move1", "energy3"))
    after = play(match, "play free")
    assert (after.version, after.position.energy, after.position.moves) == (3, 2, 1)
    with refused("no free card"):
        play(match, "play free")


@pytest.mark.parametrize("action", ["resign", "timeout", "call off", "too long", "end\n0 0 end"])
def test_a_player_cannot_send_the_lines_that_record_an_ending(match, action):
    with refused("not an action"):
        play(match, action)


@pytest.mark.parametrize(
    ("actions", "kept", "turns"),
    [
        (["play energy1", "end", "play energy1"], 3, (1, 0)),
        (["play energy1", "end", "play energy1", "end"], 2, (1, 1)),
        (["end", "play energy1", "end", "play energy1"], 3, (1, 1)),
        (["end"] * 5, 1, (3, 2)),
    ],
)
def test_people_see_two_turns_and_finished_turns_are_counted(match, actions, kept, turns):
    seen = play(match, *actions).view(0).history
    assert [entry.action for entry in seen] == actions[-kept:]
    do(match, changes.resign, 0)
    assert stored(match).turns_finished == turns


def test_a_match_that_reaches_its_limit_is_decided_by_the_scores(match, endings, monkeypatch):
    monkeypatch.setattr(history, "MAX_ACTIONS", 4)
    arrange(match, 1, score=8)
    assert not play(match, "end", "end", "end").is_over
    assert play(match, "play free").result == (1, "too_long")
    assert endings == [("too_long", ["lost", "won"])]
    assert [step.action for step in stored(match).replay()][4:] == ["too long"]


def test_a_match_can_be_called_off_until_both_have_acted(match, player, rival):
    play(match, "end")
    assert do(match, changes.call_off, 0).result == (None, "called_off")
    again = begin(player, rival)
    play(again, "end", "play energy1")
    with refused("too late"):
        do(again, changes.call_off, 1)


@pytest.mark.parametrize("seed", range(3))
def test_a_stored_match_replays_to_its_position_and_clocks(match, seed):
    rng, current = Random(seed), writer.read(match.id)
    while not current.is_over and current.version < 150:
        age(match, rng.random())
        actions = view_of(current.position, current.position.turn).legal_actions()
        current = play(match, rng.choice(actions))
    if not current.is_over:
        current = do(match, changes.resign, seed % 2)
    steps = list(stored(match).replay())
    assert len(steps) == match.version
    assert steps[-1].position == match.position == current.position
    assert steps[-1].clocks == current.clocks
    assert writer.read(match.id) == current
    assert [seat.score for seat in match.seats.all()] == [p.score for p in match.position.players]


def test_a_state_from_a_newer_version_is_refused(match):
    with pytest.raises(ValueError, match="newer"):
        state.load(match.state | {"format": 3})


def test_a_rematch_needs_both_and_swaps_who_starts(player, rival):
    match = begin(player, rival, minutes=15, rated=True)
    with refused("Finish"):
        ask_for_rematch(match.id, 0)
    do(match, changes.resign, 0)
    assert not ask_for_rematch(match.id, 0).rematch
    assert not ask_for_rematch(match.id, 0).rematch
    again = Match.objects.get(pk=ask_for_rematch(match.id, 1).rematch)
    assert ask_for_rematch(match.id, 1).rematch == again.id
    assert (again.position.turn, again.minutes, again.rated) == (1, 15, True)
    assert (again.seat_of(player), Match.objects.count()) == (0, 2)
    assert again.seed != match.seed


def test_a_rematch_offer_lapses_soon_after_its_player_leaves(wait, match):
    do(match, changes.resign, 0)
    ask_for_rematch(match.id, 0)
    left = do(match, changes.leave, 0)
    assert stored(match).deadline == left.away_since[0] + 10_000
    wait(10)
    assert writer.end_if_overdue(match.id).rematch_by is None
    assert stored(match).deadline is None
    assert not match.seats.filter(rematch_offered=True).exists()
    assert not ask_for_rematch(match.id, 1).rematch


def test_a_rematch_offer_outlasts_a_reload(wait, match):
    do(match, changes.resign, 0)
    ask_for_rematch(match.id, 0)
    do(match, changes.leave, 0)
    wait(9)
    do(match, changes.arrive, 0)
    wait(60)
    assert ask_for_rematch(match.id, 1).rematch


@pytest.mark.parametrize(("dropper", "declined_by"), [(0, None), (1, 1)])
def test_both_can_learn_what_became_of_a_rematch_offer(match, dropper, declined_by):
    def asked():
        return [seat.rematch_offered for seat in match.seats.all()]

    do(match, changes.resign, 0)
    ask_for_rematch(match.id, 0)
    assert asked() == [False, True]
    assert do(match, changes.drop_rematch, dropper).rematch_declined_by == declined_by
    assert ask_for_rematch(match.id, 1, may_offer=False).rematch_by is None
    assert asked() == [False, False]
    assert ask_for_rematch(match.id, 1).rematch_declined_by is None
    ask_for_rematch(match.id, 0, may_offer=False)
    assert (asked(), Match.objects.count()) == ([False, False], 2)


def test_no_rematch_with_someone_who_is_in_another_match(match, player):
    do(match, changes.resign, 0)
    ask_for_rematch(match.id, 0)
    start_match(player, Player.objects.create_guest(), game="ex")
    with refused("Ada is already in a match"):
        ask_for_rematch(match.id, 1)


def test_a_bot_gives_one_rematch_at_once(transactional_db, player):
    match = start_practice(player, "medium", game="ex", first=1)
    do(match, changes.resign, 0)
    [again] = {s.rematch for s in at_once(*[lambda: ask_for_rematch(match.id, 0)] * 3)}
    assert (writer.read(again).bot, writer.read(again).position.turn) == ("medium", 0)
    assert Match.objects.count() == 2


def test_rematches_count_towards_the_limit_on_bot_matches(player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    match = start_practice(player, "easy", game="ex")
    do(match, changes.resign, 0)
    for _ in range(PRACTICE_LIMIT.count):
        PRACTICE_LIMIT.spend(player.pk)
    with refused(r"Too many .* Try again in"):
        ask_for_rematch(match.id, 0)


def test_a_deleted_player_resigns_and_leaves_the_match_whole(match, player, endings):
    play(match, "end", "end")
    player.delete()
    assert endings == [("resigned", ["lost", "won"])]
    assert [str(seat) for seat in stored(match).seats.all()] == ["Former player", "Bo"]
    assert list(match.replay())[-1].position == match.position


def test_a_suspended_player_resigns_and_gets_no_rematch(match, rival):
    rival.is_active = False
    rival.save()
    assert (stored(match).reason, match.winner) == ("resigned", 0)
    for seat in (0, 1):
        with refused("no longer play"):
            ask_for_rematch(match.id, seat)


def merge(guest, player):
    with transaction.atomic():
        guest_merging.send(Player, guest=guest, player=player)
        guest.delete()


@pytest.mark.parametrize("is_busy", [False, True])
def test_a_guest_who_logs_in_keeps_their_live_match(player, rival, is_busy):
    guest = Player.objects.create_guest()
    match = begin(guest, rival)
    if is_busy:
        begin(player, Player.objects.create_guest())
    merge(guest, player)
    assert (stored(match).seat_of(player), match.ended_at) == (0, None)
    with refused(f"{player} is already in a match"):
        start_match(player, Player.objects.create_guest(), game="ex")


def test_nobody_ends_up_playing_themselves(player):
    guest = Player.objects.create_guest()
    match = begin(guest, player)
    merge(guest, player)
    assert [seat.player for seat in stored(match).seats.all()] == [None, player]
    assert match.ended_at
