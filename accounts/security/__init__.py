"""What keeps an account to its owner: lockouts, known browsers, cookies and reset links."""
