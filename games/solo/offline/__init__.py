"""Solo play with no connection: what a browser is given for it, and the games it sends back."""
