from django.urls import include, path, re_path

from games.records import export
from games.records.profile.views import profile
from games.records.rankings.views import rankings
from games.records.replays.practice import practise_from

app_name = "records"
urlpatterns = [
    path("", include("games.records.replays.urls")),
    path("", include("games.records.reviews.urls")),
    re_path(r"^practise/(?P<match_id>[a-z2-9]{12})/$", practise_from, name="practise_from"),
    path("rankings/", rankings, name="rankings"),
    path("profile/", profile, name="profile"),
    path("profile/export/", export.export, name="export"),
]
