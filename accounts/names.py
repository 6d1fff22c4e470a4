"""When two player names are the same name."""

import unicodedata


def name_key(name: str) -> str:
    """What is left of a name without its letter case, spacing and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())
