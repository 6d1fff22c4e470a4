"""Each account's rating in each game, which follows from the signals of matches."""
