"""What runs on the event loop: the matches' sockets, the timekeeper and the bots' turns."""
