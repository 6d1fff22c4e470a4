"""What the editor for players and the admin's form share: checks, and proposed marks."""
