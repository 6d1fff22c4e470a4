"""Searches of solo boards: reviews of runs, and the prover of rounds. Plain Python."""
