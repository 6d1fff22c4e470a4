import sys

import pytest


@pytest.fixture
def mybot(tmp_path, monkeypatch):
    """The file of a user's bot, in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path / "mybot.py"
    sys.modules.pop("mybot", None)
