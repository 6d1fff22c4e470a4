from games.records.rankings import admin  # noqa: F401
