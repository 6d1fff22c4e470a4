from django.urls import include, path

from games.records import export
from games.records.profile.views import profile
from games.records.rankings.views import rankings

app_name = "records"
urlpatterns = [
    path("", include("games.records.replays.urls")),
    path("", include("games.records.reviews.urls")),
    path("rankings/", rankings, name="rankings"),
    path("profile/", profile, name="profile"),
    path("profile/export/", export.export, name="export"),
]
