import pytest
from django.utils import timezone, translation

from games.html.text_cache import render_compact
from games.solo.play import screen
from tests.solo.playing import Screen


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/classic/", "/rounds/1/", "/daily/"])
@pytest.mark.parametrize("changes", [{}, {"counts": False, "is_coached": True, "kept_going": True}])
def test_a_moves_board_is_what_its_template_renders_with_the_whole_run(client, path, changes):
    page = Screen(client, path)
    page.move()
    run, now = page.run, timezone.now()
    vars(run).update(changes)
    with translation.override("de"):
        context = screen.partial(run, run.player, now)
        rendered = render_compact(run.solo_mode.partial_template, **context)
        assert screen.draw(run, run.player, now) == rendered
