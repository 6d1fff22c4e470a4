"""The analysis board: the coach's opinion of any position."""
