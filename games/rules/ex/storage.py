"""A position as JSON data, and back."""

from collections.abc import Mapping
from typing import Any

from games.rules.ex.cards import CARDS
from games.rules.ex.position import Position, Side
from games.rules.ex.shop import Counts
from games.rules.results import Reason, Result

_FORMAT = 1
_PILES = ("hand", "deck", "discard", "in_play")
_TALLIES = ("shuffles", "card_points", "purchase_points")
"""Fields of `Side` that are stored outside `players`, each as a pair."""


def dump(position: Position) -> dict[str, Any]:
    """The whole position, with the seed and both hands: never send it to a player."""
    players, result = position.players, position.result
    return {
        "format": _FORMAT,
        "board": list(position.board),
        "shop": dict(position.shop),
        "turn": position.turn,
        "energy": position.energy,
        "moves": position.moves,
        "players": [
            {pile: list(getattr(player, pile)) for pile in _PILES} | {"score": player.score}
            for player in players
        ],
        "result": result and {"winner": result.winner, "reason": result.reason.value},
        "seed": position.seed,
        **{tally: [getattr(player, tally) for player in players] for tally in _TALLIES},
    }


def load(stored: Mapping[str, Any]) -> Position:
    """Read what `dump` wrote. Only the keys from `board` to `players` are required."""
    if stored.get("format", _FORMAT) != _FORMAT:
        raise ValueError(f"A position in format {stored['format']} needs a newer Tiledeck.")
    shop, result = stored["shop"], stored.get("result")
    return Position(
        board=tuple(stored["board"]),
        # A database may reorder the keys of a JSON object.
        shop=Counts({card: shop[card] for card in CARDS if card in shop}),
        turn=stored["turn"],
        energy=stored["energy"],
        moves=stored["moves"],
        players=(_load_player(stored, 0), _load_player(stored, 1)),
        result=result and Result(result["winner"], Reason(result["reason"])),
        seed=stored.get("seed", ""),
    )


def _load_player(stored: Mapping[str, Any], seat: int) -> Side:
    player = stored["players"][seat]
    hand, deck, discard, in_play = (tuple(player[pile]) for pile in _PILES)
    tallies = {tally: stored[tally][seat] for tally in _TALLIES if tally in stored}
    return Side(hand, deck, discard, in_play, player["score"], **tallies)
