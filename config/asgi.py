import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config import background
from config.proxy import with_real_client
from config.routing import router


async def application(scope: Any, receive: Any, send: Any) -> None:
    # Daphne has no lifespan events, so under `runserver` the first visitor starts the tasks.
    background.start()
    await router(with_real_client(scope), receive, send)
