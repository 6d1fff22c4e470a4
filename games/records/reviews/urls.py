from django.urls import re_path

from games.records.reviews.views import match_review, run_review

urlpatterns = [
    re_path(r"^reviews/(?P<run_id>[0-9]{1,18})/$", run_review, name="run_review"),
    re_path(r"^reviews/matches/(?P<match_id>[a-z0-9]{1,12})/$", match_review, name="match_review"),
]
