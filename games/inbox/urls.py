from django.urls import path

from games.inbox import views

app_name = "inbox"
urlpatterns = [
    path("inbox/next/", views.next_item, name="next"),
]
