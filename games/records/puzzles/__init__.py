"""“Practise my mistakes”. Each move that a review has flagged becomes a puzzle for its player."""
