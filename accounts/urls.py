from django.urls import path

from accounts.views import entry, reset, settings

app_name = "accounts"
urlpatterns = [
    path("signup/", entry.sign_up, name="signup"),
    path("login/", entry.log_in, name="login"),
    path("logout/", entry.log_out, name="logout"),
    path("settings/", settings.overview, name="settings"),
    path("password_change/", settings.change_password, name="password"),
    path("email/", settings.change_email, name="email"),
    path("delete/", settings.delete, name="delete"),
    path("password_reset/", reset.ask, name="reset"),
    path("password_reset/done/", reset.sent, name="reset_sent"),
    path("reset/<uidb64>/<token>/", reset.FollowLink.as_view(), name="reset_link"),
]
