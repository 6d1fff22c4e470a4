"""The rounds that players make: drafts, publishing, links and results."""
