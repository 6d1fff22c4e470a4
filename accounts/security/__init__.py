"""Protection for accounts and the site: rate limits, lockouts, cookies and reset links."""
