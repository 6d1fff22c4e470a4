from django.urls import include, path

app_name = "records"
urlpatterns = [
    path("", include("games.records.replays.urls")),
    path("", include("games.records.reviews.urls")),
]
