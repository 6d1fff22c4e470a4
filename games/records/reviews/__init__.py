"""The coach’s reviews of Classic and Easy runs, and of matches."""
