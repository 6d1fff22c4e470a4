"""Where players find each other: offers, challenges, and the lists of matches."""
