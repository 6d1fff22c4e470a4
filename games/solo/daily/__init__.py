"""The Daily Board: each date's board, and a player's streak and calendar."""
