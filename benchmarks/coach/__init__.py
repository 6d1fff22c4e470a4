"""How quick and how sound the coach is. Only `speed` is part of `make bench`."""
