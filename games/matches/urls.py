from django.urls import include, path, re_path

from games.matches import views

app_name = "matches"

urlpatterns = [
    path("", include("games.matches.lobby.urls")),
    re_path(r"^(?P<match_id>[a-z2-9]{12})/$", views.match, name="match"),
]
