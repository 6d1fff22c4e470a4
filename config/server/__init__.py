"""The parts of a running server, beside the pages and sockets that it serves."""
