"""What a game builds its table from: a class to override, the snapshot's types and shared words.

Nothing here knows which games exist. `games.matches.page` draws the table.
"""
