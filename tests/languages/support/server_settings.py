"""The settings of a test's server that also speaks the made-up language."""

import os
from pathlib import Path

from config.catalogues import languages_in
from tests.support.in_server.settings import *  # noqa: F403
from tests.support.in_server.settings import LOCALE_PATHS

LOCALE_PATHS = [Path(os.environ["MADE_UP_CATALOGUES"]), *LOCALE_PATHS]
LANGUAGES = languages_in(*LOCALE_PATHS)
