from django.urls import re_path

from games.records.reviews import views

urlpatterns = [re_path(r"^reviews/(?P<run_id>[0-9]{1,18})/$", views.run_review, name="run_review")]
