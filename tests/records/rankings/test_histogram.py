from datetime import UTC, datetime

import pytest

from accounts.models import Player
from games.records.rankings.histogram import _spans, histogram_for
from games.solo.models import Ending
from games.solo.modes import Mode, Slot
from tests.records.careers import account, assert_in_step, attempted, ended
from tests.solo.playing import Screen

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _on_a_monday(time_machine):
    time_machine.move_to(datetime(2027, 1, 4, 23, tzinfo=UTC))


def others(*results):
    return [attempted(account(f"p{number}"), moves) for number, moves in enumerate(results)]


def bars(run):
    return [
        (bar.label, bar.attempts, bar.is_own) for bar in histogram_for(run).bars if bar.attempts
    ]


@pytest.mark.parametrize("is_guest", [False, True])
def test_an_attempt_is_compared_with_those_of_other_accounts(player, is_guest):
    others(61, 70, 70, 71, 110, None)
    run = attempted(Player.objects.create_guest() if is_guest else player, 70)
    assert bars(run) == [
        ("61 to 65", 1, False),
        ("66 to 70", 3, True),
        ("71 to 75", 1, False),
        ("106 to 110", 1, False),
        ("Lost", 1, False),
    ]
    histogram = histogram_for(run)
    assert (histogram.others, histogram.beaten, histogram.level) == (6, 3, 2)
    assert_in_step()


@pytest.mark.parametrize("own", [None, 5, 111, 400])
@pytest.mark.parametrize("beyond", [1, 2, 300])
def test_a_result_beyond_the_limit_is_drawn_too(player, own, beyond):
    run = attempted(player, own)
    others(run.terms.limit + beyond)
    assert sum(attempts for _, attempts, _ in bars(run)) == 2


def test_a_loss_beats_nobody(player):
    others(None, 80)
    histogram = histogram_for(attempted(player))
    assert (histogram.beaten, histogram.level, histogram.bars[-1].is_own) == (0, 1, True)


def test_guests_practice_and_suspended_or_deleted_accounts_are_left_out(player):
    run = attempted(player, 70)
    attempted(Player.objects.create_guest(), 60)
    ended(player, Slot(Mode.PRACTICE, day=run.day), Ending.CLEARED, moves_made=60)
    cheat, leaver = (attempt.player for attempt in others(60, 60))
    cheat.is_active = False
    cheat.save()
    assert histogram_for(run).others == 1
    leaver.delete()
    assert histogram_for(run).others == 0
    assert_in_step()


def test_it_is_shown_on_the_next_day_and_then_no_more(time_machine, player):
    others(80)
    run = attempted(player, 70)
    time_machine.shift(2 * 3600)
    attempted(player, 90)
    assert histogram_for(run).beaten == 1
    time_machine.shift(24 * 3600)
    assert histogram_for(run) is None


def test_an_attempt_finished_too_late_is_not_counted(time_machine, client, player):
    [run] = others(80)
    client.force_login(player)
    screen = Screen(client, "/daily/")
    screen.move()
    time_machine.shift(4 * 3600)
    assert 'id="histogram"' not in screen.finish().html
    assert histogram_for(run).others == 0


def test_it_comes_with_the_last_move_and_stays_on_the_page(client, player):
    others(15, None)
    client.force_login(player)
    screen = Screen(client, "/daily/")
    assert 'id="histogram"' not in screen.html
    for html in (screen.finish().html, client.get("/daily/").text):
        assert "of 2 others" in html
        assert html.count(">You</text>") == 1


@pytest.mark.parametrize("limit", [1, 2, 7, 90, 185, 1000])
def test_the_bars_cover_every_result_once(limit):
    for fewest in range(1, limit + 1):
        spans = _spans(fewest, limit)
        covered = [moves for span in spans for moves in span]
        assert covered == list(range(covered[0], limit + 1))
        assert 1 <= covered[0] <= fewest
        assert all(spans)
        assert len(spans) <= 10


def test_a_guest_who_logs_in_leaves_the_accounts_attempt_standing(client, player):
    guest = Player.objects.create_guest()
    first = attempted(guest, 90)
    own = attempted(player, 60)
    client.force_login(guest)
    client.post("/accounts/login/", {"username": "Ada", "password": "a long pass phrase"})
    first.refresh_from_db()
    assert histogram_for(first) is None
    [(label, attempts, is_own)] = bars(own)
    assert int(label.split()[0]) <= 60 <= int(label.split()[-1])
    assert (attempts, is_own) == (1, True)
    assert_in_step()
