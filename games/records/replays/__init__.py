"""The viewer for finished runs, finished matches and the rounds’ solutions."""
