"""The lobby's addresses, which each game has under its own key."""

from django.urls import path, re_path

from games.matches.lobby import full_lists, views
from games.matches.lobby.by_days import views as by_days

_TOKEN = "(?P<token>[0-9a-f]{1,40})"
_REMATCH = "rematch/(?P<match_id>[a-z2-9]{12})"

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("live/", full_lists.live_matches, name="live_matches"),
    path("waiting/", full_lists.offers, name="offers"),
    path("yours/", full_lists.own_matches, name="own_matches"),
    path("practise/", views.practise, name="practise"),
    re_path(r"^practise/(?P<match_id>[a-z2-9]{12})/discard/$", views.discard, name="discard"),
    path("quick/", views.quick_match, name="quick_match"),
    path("offers/", views.post_offer, name="post_offer"),
    re_path(rf"^offers/{_TOKEN}/accept/$", views.accept, name="accept"),
    re_path(rf"^offers/{_TOKEN}/cancel/$", views.cancel, name="cancel"),
    re_path(rf"^offers/{_TOKEN}/watchable/$", views.set_watchable, name="set_watchable"),
    path("challenge/", views.challenge_friend, name="challenge_friend"),
    re_path(rf"^challenge/{_TOKEN}/$", views.challenge, name="challenge"),
    re_path(rf"^offers/{_TOKEN}/by-days/$", by_days.by_days_instead, name="by_days_instead"),
    re_path(rf"^offers/{_TOKEN}/decline/$", by_days.decline, name="decline"),
    path("opponents/", by_days.opponents, name="opponents"),
    path("opponents/challenge/", by_days.challenge_opponent, name="challenge_opponent"),
    re_path(rf"^{_REMATCH}/accept/$", views.accept_rematch, name="accept_rematch"),
    re_path(rf"^{_REMATCH}/decline/$", views.decline_rematch, name="decline_rematch"),
]
