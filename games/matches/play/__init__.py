"""How a match starts and changes. `changes` decides what happens, and `writer` saves it."""
