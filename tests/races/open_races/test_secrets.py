"""Nobody gets more coming tiles than a ranked run does, or anyone's moves before they finish."""

import pytest
from django.test import Client
from django.utils import timezone

from games.races import writer
from games.races.models import Race
from games.races.screen import parts
from games.races.screen.snapshot import read_snapshot
from games.records.models import ReplayLink
from games.solo.models import Run
from games.solo.play import from_here, lookahead
from games.solo.play import writer as run_writer
from tests.races.open_races.challenging import (
    CIRCLING,
    attempt,
    challenged,
    entry_of,
    joined,
    play,
    screen,
    set_by,
)
from tests.races.racing import client_of
from tests.solo.playing import LAST_MERGE, run_at

pytestmark = pytest.mark.django_db

SEEDS = {"seed": "SERVERSEED", "format": 2, "browser_tiles": {"after": 3, "seed": "BROWSERSEED"}}


def ways_to_watch(run):
    link = ReplayLink.objects.get_or_create(run=run)[0].get_absolute_url()
    return [f"/replays/runs/{run.pk}/", link]


def statuses(client, run):
    """Of the replay, its frames and “Play from here”, by its own address and by a shared link."""
    return {
        response.status_code
        for address in ways_to_watch(run)
        for response in (
            client.get(address),
            client.get(address + "?window=0"),
            client.post(address + "play/", {"move": 1}),
        )
    }


def test_a_board_has_as_many_tiles_as_a_ranked_run_and_no_reply_has_a_seed(player, settings):
    race = challenged(player, **SEEDS)
    bob = joined(race, "Bob")
    game = screen(race, bob)
    assert len(game["tiles"].split()) == settings.TILEDECK_LOOKAHEAD
    replies = [game.html, game.move().text, screen(race, bob).html]
    assert len(game["tiles"].split()) == settings.TILEDECK_LOOKAHEAD
    replies += [game.finish().html, screen(race, bob).html, screen(race, player).html]
    assert not any("SEED" in reply for reply in replies)


@pytest.mark.slow
def test_replays_open_to_a_racer_when_their_own_attempt_is_over(player):
    race = challenged(player)
    sent = entry_of(race, player).run
    bob, cy = joined(race, "Bob"), joined(race, "Cy")
    raced, unfinished = attempt(race, bob, 8), play(race, cy)
    for viewer in (Client(), client_of(cy)):
        assert statuses(viewer, sent) == statuses(viewer, raced) == {403}
    assert "/replays/" not in screen(race, cy).html
    assert client_of(bob).get(f"/replays/runs/{unfinished.pk}/").status_code == 403
    assert f"/replays/runs/{unfinished.pk}/" not in screen(race, bob).html

    writer.finish_early(race, cy)
    assert statuses(client_of(cy), sent) == statuses(client_of(cy), raced) == {200, 302}
    assert player.username not in client_of(cy).get(f"/replays/runs/{sent.pk}/").text
    assert statuses(Client(), sent) == {403}
    writer.close(race)
    assert statuses(Client(), sent) == {200, 302}


def test_a_copy_of_the_senders_run_is_as_secret_and_is_no_second_challenge(player, settings):
    race = challenged(player)
    copy = run_writer.undo(entry_of(race, player).run, timezone.now())
    assert len(lookahead.coming_tiles(copy)) == settings.TILEDECK_LOOKAHEAD
    run_writer.give_up(copy, timezone.now())
    assert statuses(client_of(joined(race, "Bob")), copy) == {403}
    assert writer.challenge(copy, "Ann") == Race.objects.get()


def test_a_host_who_could_still_race_is_shown_no_board_and_no_replay(player):
    race = set_by(player)
    raced = attempt(race, joined(race, "Bob"), 8)
    play(race, joined(race, "Cy"))
    snapshot = read_snapshot(race.series_id, race.number)
    for_socket = "".join(parts.page(snapshot, snapshot.viewer(player.pk)).whole().values())
    for html in (screen(race, player).html, for_socket):
        assert "Bob" in html
        assert not any(text in html for text in ("/replays/", "data-cells", 'class="board'))
    assert statuses(client_of(player), raced) == {403}


def test_playing_on_from_a_replay_deals_new_tiles_while_the_race_is_open(player):
    race = challenged(player, **SEEDS)
    bob = joined(race, "Bob")
    raced, sent = play(race, bob, CIRCLING), entry_of(race, player).run
    for viewer, source in [(bob, raced), (bob, sent), (player, sent)]:
        client_of(viewer).post(f"/replays/runs/{source.pk}/play/", {"move": 1})
    practice = Run.objects.filter(mode="from_here")
    assert {run.player for run in practice} == {player, bob}
    assert not any("SEED" in f"{run.seed} {run.stored_terms}" for run in practice)


def test_no_export_has_a_seed_until_the_race_is_over(player):
    race = challenged(player, **SEEDS)
    bob, cy = joined(race, "Bob"), joined(race, "Cy")
    attempt(race, bob, 8)
    play(race, cy)

    def have_seeds():
        exports = [client_of(each).get("/profile/export/").text for each in (player, bob, cy)]
        return {seed in export for export in exports for seed in ("SERVERSEED", "BROWSERSEED")}

    assert have_seeds() == {False}
    writer.close(race)
    assert have_seeds() == {True}


def test_a_run_played_on_from_a_replay_keeps_the_races_moves_secret(player):
    race = challenged(player)
    bob, cy = joined(race, "Bob"), joined(race, "Cy")
    raced, sent = attempt(race, bob, 8), entry_of(race, player).run

    def played_on(source):
        run = from_here.start(source, 5, bob, timezone.now())
        run_writer.give_up(run, timezone.now())
        return ReplayLink.objects.create(run=run)

    links = [played_on(raced), played_on(sent)]
    links.append(played_on(links[-1].run))

    def statuses_for(client):
        return {client.get(link.get_absolute_url() + "?window=0").status_code for link in links}

    assert statuses_for(client_of(cy)) == statuses_for(Client()) == {403}
    assert statuses_for(client_of(player)) == {200}
    writer.close(race)
    assert statuses_for(Client()) == {200}


def test_a_closed_race_does_not_give_away_the_seed_of_a_ranked_run_that_goes_on(player):
    race = challenged(player, **SEEDS)
    ranked = run_at(player, LAST_MERGE, seed=race.seed)
    bob = joined(race, "Bob")
    attempt(race, bob, 8)
    writer.close(race)
    assert race.seed not in client_of(bob).get("/profile/export/").text
    run_writer.give_up(ranked, timezone.now())
    assert race.seed in client_of(bob).get("/profile/export/").text
