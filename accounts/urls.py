from django.urls import path

from accounts.views import entry, reset, settings

app_name = "accounts"
urlpatterns = [
    path("signup/", entry.SignUp.as_view(), name="signup"),
    path("login/", entry.LogIn.as_view(), name="login"),
    path("logout/", entry.LogOut.as_view(), name="logout"),
    path("logged-out/", entry.LoggedOut.as_view(), name="logged_out"),
    path("settings/", settings.overview, name="settings"),
    path("password_change/", settings.ChangePassword.as_view(), name="password"),
    path("email/", settings.ChangeEmail.as_view(), name="email"),
    path("delete/", settings.Delete.as_view(), name="delete"),
    path("password_reset/", reset.AskForLink.as_view(), name="reset"),
    path("password_reset/done/", reset.LinkSent.as_view(), name="reset_sent"),
    path("reset/<uidb64>/<token>/", reset.FollowLink.as_view(), name="reset_link"),
]
