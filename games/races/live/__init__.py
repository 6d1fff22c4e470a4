"""What runs on the event loop: a race's socket, its broadcaster and its timekeeper."""
