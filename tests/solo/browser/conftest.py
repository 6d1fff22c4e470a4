import pytest

from tests.solo.browser.pages import middle_run


@pytest.fixture
def run(server, player):
    return middle_run(player)
