"""Gives each email address one spelling. A domain such as müller.example has several."""

import unicodedata

import idna


def normalize_address(address: str) -> str:
    """The address as it is stored and mailed to, with its domain in lower case and in ASCII.

    Raises `idna.IDNAError` for a domain that can't exist.
    """
    mailbox, at, domain = unicodedata.normalize("NFKC", address).strip().rpartition("@")
    if not at:
        return domain
    if not domain.isascii():
        domain = idna.encode(domain, uts46=True).decode()
    return f"{mailbox}@{domain.lower()}"
