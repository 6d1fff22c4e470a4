"""What the pages of every game share: drawing, wording and the cache of rendered text."""
