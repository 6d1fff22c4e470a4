"""Who is in a club: starting one, joining, leaving, and what a host does about its members."""
