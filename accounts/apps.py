from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.languages import adopt_choice
        from accounts.sessions import mark_as_renewed, note_log_out

        user_logged_in.connect(mark_as_renewed)
        user_logged_in.connect(adopt_choice)
        user_logged_out.connect(note_log_out)
