from django.urls import path

from games.inbox import views
from games.inbox.push import views as push_views

app_name = "inbox"
urlpatterns = [
    path("inbox/", views.overview, name="overview"),
    path("inbox/next/", views.next_item, name="next"),
    path("inbox/block/<token>/", views.block, name="block"),
    path("inbox/unblock/", views.unblock, name="unblock"),
    path("inbox/push/key/", push_views.public_key, name="push_key"),
    path("inbox/push/on/", push_views.switch_on, name="push_on"),
    path("inbox/push/off/", push_views.switch_off, name="push_off"),
    path("inbox/push/check/<token>/", push_views.check, name="push_check"),
]
