"""The coach’s reviews of endless runs, and of matches."""
