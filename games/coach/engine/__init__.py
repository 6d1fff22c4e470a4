"""The engine for endless games on 4×4: a trained n-tuple network under an expectimax search."""
