"""What only an open race has: the leader to keep up with, news of results, and a link preview."""
