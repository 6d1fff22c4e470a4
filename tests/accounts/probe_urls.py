"""The site's addresses, and some that do only what every game's page or post does first."""

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.urls import path

from accounts.guests import player_for
from accounts.sessions import require_player
from config.urls import handler400, handler403, handler404, handler500, urlpatterns  # noqa: F401

urlpatterns = [
    path("probe/form/", lambda request: HttpResponse(get_token(request))),
    path("probe/start/", lambda request: HttpResponse(player_for(request).pk)),
    path("probe/carry-on/", lambda request: HttpResponse(require_player(request).pk)),
    *urlpatterns,
]
