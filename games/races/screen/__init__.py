"""What the page of a series shows, as HTML that can be sent a piece at a time."""
