"""Reviews of EX-2048 matches, by Hard's search and network."""
