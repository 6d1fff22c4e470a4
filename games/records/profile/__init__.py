"""A player's own record: charts, the calendar of dailies, and the history of games."""
