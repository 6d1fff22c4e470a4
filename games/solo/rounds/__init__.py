"""The rounds: those that come with the site, their map, their solutions and the tutorial."""
