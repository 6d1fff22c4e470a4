"""The games: their rules, their bots and the Django apps that serve them."""
