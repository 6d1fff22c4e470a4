from accounts.management.commands import unlock


class Command(unlock.Command):
    """Takes the place of django-axes' command, which would lift only the locks that it keeps."""

    help = "The same as unlock."
