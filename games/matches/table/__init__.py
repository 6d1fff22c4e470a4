"""The match page as HTML. Everything here is drawn from a seat’s view, never the position."""
