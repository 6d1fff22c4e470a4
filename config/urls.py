from django.contrib import admin
from django.urls import include, path

from config import errors, views
from games.solo.views.overviews import home

urlpatterns = [
    path("", home, name="home"),
    path("", include("games.solo.urls")),
    path("", include("games.records.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("ex/", include("games.matches.urls")),
    path("theme/", views.choose_theme, name="theme"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
