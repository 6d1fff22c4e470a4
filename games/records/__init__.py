"""What finished games leave behind: replays, reviews, rankings and profiles."""
