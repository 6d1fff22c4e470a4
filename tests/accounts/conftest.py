import pytest


@pytest.fixture(autouse=True)
def _mail_host(settings):
    """Without one the site makes no reset link. The mail itself still goes to `mailoutbox`."""
    settings.EMAIL_HOST = "127.0.0.1"
