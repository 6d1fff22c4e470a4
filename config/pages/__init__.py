"""The pages and replies that belong to the whole site, and to no one game."""
