"""Downloads are for programs, so they are the same in every language."""

import pytest
from django.utils import timezone

from accounts.models import Player
from games.matches.play.pairing import start_practice
from tests.languages.support import made_up
from tests.matches.lobbies import client_of, resign
from tests.matches.tables import begin
from tests.races import racing
from tests.records.careers import attempted, duel, scored
from tests.records.replayed import careless_run


@pytest.mark.parametrize("language", ["de", made_up.CODE])
def test_a_download_is_the_same_as_in_english(
    player, rival, language, with_made_up_language, time_machine
):
    careless_run(player)
    attempted(player, 20)
    scored(player, 1_234_567)
    duel(player, rival)
    resign(begin(player, Player.objects.create_guest()), 0)
    start_practice(player, "easy", game="ex")
    series = racing.started(racing.hosted("Sam", "Kim", host=player))
    racing.play(series, "Sam", "ldru" * 5)
    racing.run_out(series)
    client = client_of(player)
    time_machine.move_to(timezone.now(), tick=False)
    for path in ("/profile/export/", f"{series.get_absolute_url()}results.csv"):
        english, other = (
            client.get(path, headers={"Accept-Language": code}) for code in ("en", language)
        )
        assert (other.status_code, other["Content-Language"]) == (200, language)
        assert other["Content-Disposition"] == english["Content-Disposition"]
        assert other.getvalue() == english.getvalue()
