from config.overrides.static_storage import HashedStorage


class QuickStorage(HashedStorage):
    """Leaves the admin's files uncompressed. They would take most of a first start."""

    def compress_files(self, paths):
        return super().compress_files([path for path in paths if not path.startswith("admin/")])
