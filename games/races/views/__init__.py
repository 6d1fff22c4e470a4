"""The pages and posts of races."""
