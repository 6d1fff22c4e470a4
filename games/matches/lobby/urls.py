"""Part of the `matches` namespace, under /ex/."""

from django.urls import path, re_path

from games.matches.lobby import views

_TOKEN = "(?P<token>[0-9a-f]{1,40})"

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("practise/", views.practise, name="practise"),
    path("quick/", views.quick_match, name="quick_match"),
    path("offers/", views.post_offer, name="post_offer"),
    re_path(rf"^offers/{_TOKEN}/accept/$", views.accept, name="accept"),
    re_path(rf"^offers/{_TOKEN}/cancel/$", views.cancel, name="cancel"),
    path("challenge/", views.challenge_friend, name="challenge_friend"),
    re_path(rf"^challenge/{_TOKEN}/$", views.challenge, name="challenge"),
]
