"""Programs that play. They import the rules and nothing else of the site."""
