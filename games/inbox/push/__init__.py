"""Web Push: RFC 8030 for the posts, RFC 8291 for their encryption, and RFC 8292 for signing."""
