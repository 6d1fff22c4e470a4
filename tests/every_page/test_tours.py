"""No page is left out of the tours."""

from django.urls import URLResolver, get_resolver

from tests.every_page.tours import TOURS

NOT_PAGES = {
    *("solo:upload", "solo:offline_board", "solo:coach", "solo:first_moves"),
    *("favicon.ico", "robots.txt", "manifest", "records:export"),
    *("service-worker.js", "offline_pack", "offline_progress"),
    # These take a post, or lead to another page.
    *("theme", "solo:play", "solo:skip_tutorial", "records:share_run", "records:share_match"),
    *("records:play_from_here", "records:play_from_solution", "records:play_from_puzzle"),
    *("matches:practise", "matches:quick_match", "matches:post_offer", "matches:challenge_friend"),
    *("matches:accept", "matches:cancel", "matches:accept_rematch", "matches:decline_rematch"),
    *("matches:discard", "matches:set_watchable"),
    *("matches:by_days_instead", "matches:decline", "matches:challenge_opponent"),
    "matches:log",  # Part of a dialog.
    *("races:host", "races:command", "races:leave", "races:download"),
    *("races:workbook", "races:typed_address", "races:typed_front", "races:typed_open_race"),
    *("clubs:enter", "clubs:count_daily"),
    *("races:challenge", "races:challenge_back", "races:finish", "races:close"),
    *("solo:resume", "solo:latest", "solo:waiting"),
    "solo:best_known",  # Part of a result.
    *("solo:read_board", "solo:proposal", "solo:delete_draft", "solo:delete_player_round"),
    "language",
    *("inbox:next", "inbox:unblock", "inbox:push_key", "inbox:push_on", "inbox:push_off"),
    "inbox:push_check",
    *("clubs:newest", "clubs:typed_address", "clubs:typed_front"),
    *("clubs:delete_season", "clubs:spreadsheet", "clubs:league_matches", "clubs:play_in_league"),
    *("clubs:enter_league", "clubs:leave_league", "clubs:drop_league_request"),
    *("clubs:add_to_league", "clubs:take_out_of_league"),
}


def route_names(patterns, namespace=""):
    for pattern in patterns:
        if str(pattern.pattern).startswith("admin/"):
            continue  # `test_the_admin_reflows` looks at a few.
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.app_name}:" if pattern.app_name else ""
            yield from route_names(pattern.url_patterns, namespace + inner)
        else:
            yield namespace + (pattern.name or str(pattern.pattern))


def test_every_page_is_on_a_tour():
    assert set(route_names(get_resolver().url_patterns)) == NOT_PAGES.union(*TOURS.values())
