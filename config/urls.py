from django.contrib import admin
from django.urls import include, path, re_path

from accounts.views.entry import StaffLogIn
from config.pages import errors, offline, site_files
from config.pages.home import home
from config.pages.preferences import choose_language, choose_theme_or_speed

urlpatterns = [
    path("", home, name="home"),
    path("", include("games.solo.urls")),
    path("", include("games.races.urls")),
    path("", include("games.records.urls")),
    path("", include("games.inbox.urls")),
    path("", include("games.clubs.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/login/", StaffLogIn.as_view()),
    path("admin/", admin.site.urls),
    path("", include("games.matches.urls")),
    path("theme/", choose_theme_or_speed, name="theme"),
    path("language/", choose_language, name="language"),
    path("manifest.webmanifest", site_files.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker),
    re_path(r"^offline/pages/(?P<name>lasting|today)/$", offline.pack, name="offline_pack"),
    path("offline/progress/", offline.player_progress, name="offline_progress"),
    path("favicon.ico", site_files.favicon),
    path("robots.txt", site_files.robots),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
