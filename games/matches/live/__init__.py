"""What runs on the event loop: sockets, their news, the timekeeper and the bots."""
