"""One file that holds a whole site, and the ways from a database to that file and back."""
