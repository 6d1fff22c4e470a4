"""WebSockets: the base class of them all, and the checks and limits that it applies."""
