"""Playing a run: its opening board, the commands that change it, and its one writer."""
