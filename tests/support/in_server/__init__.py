"""Code that runs inside the processes that tests start."""
