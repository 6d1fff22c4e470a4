"""The ways into a race: hosting one, its link and code, and giving a name."""
