INBOX_QUERIES = 4
"""What the header's badge adds to each page of a player: one query for each source of items."""
