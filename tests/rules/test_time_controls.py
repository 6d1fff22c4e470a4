from games.rules.time_controls import LIVE, NO_CLOCK, PRACTICE


def test_only_practice_can_be_untimed():
    assert LIVE.choices([1, 3]) == (1, 3)
    assert PRACTICE.choices([1, 3]) == (NO_CLOCK, 1, 3)


def test_people_have_deadlines_to_start_to_act_and_to_return():
    assert [LIVE.start_due(1, is_private) for is_private in (False, True)] == [45_001, 300_001]
    assert LIVE.first_action_due(1) == 45_001
    assert (LIVE.claimable_at(1), LIVE.claimable_at(None)) == (60_001, None)


def test_a_bot_waits_a_day_to_start_and_two_weeks_for_a_return():
    day = 24 * 3600_000
    assert (PRACTICE.start_due(0, True), PRACTICE.return_due(0)) == (day, 14 * day)
    assert (PRACTICE.first_action_due(0), PRACTICE.claimable_at(0)) == (None, None)
