"""Every page on small screens, at 200% text and in forced colours."""

import pytest

from games.solo.models import Round
from tests.every_page.checks import ALL_SCREENS, MAIN_SCREENS, find_faults
from tests.every_page.tours import MAIN_TOURS, TOURS, long_named
from tests.every_page.visitor import Visitor


def take(tour, visit, screens):
    visitor = Visitor(visit, screens)
    visitor.take(tour)
    assert visitor.routes >= TOURS[tour]


@pytest.mark.parametrize("tour", MAIN_TOURS)
def test_the_main_pages_fit_a_phone_and_a_laptop(visit, tour):
    take(tour, visit, MAIN_SCREENS)


@pytest.mark.sweep
@pytest.mark.parametrize("tour", TOURS)
def test_pages_reflow_and_can_be_read_and_touched(visit, tour):
    take(tour, visit, ALL_SCREENS)


@pytest.mark.sweep
def test_the_admin_reflows(visit):
    """Django lays these pages out, with sizes of its own, so less is asked of them."""
    page = visit("about:blank", long_named(is_staff=True, is_superuser=True))
    faults = []
    for path in ("", "accounts/player/", "solo/round/", f"solo/round/{Round.objects.first().pk}/"):
        assert page.goto(f"/admin/{path}").ok
        faults += find_faults(page, f"admin/{path}", only={"sidewaysScroll", "unmarkedStates"})
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
