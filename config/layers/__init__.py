"""The channel layers. Each has a `check()` that raises when it can't carry messages."""
