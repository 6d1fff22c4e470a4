from games.records.models.links import ReplayLink
from games.records.models.match_reviews import MatchReview
from games.records.models.puzzles import Puzzle
from games.records.models.rankings import Band, Entry, RemovedScore
from games.records.models.reviews import Review, ReviewPart
from games.records.models.tile_checks import TileCheck

__all__ = [
    "Band",
    "Entry",
    "MatchReview",
    "Puzzle",
    "RemovedScore",
    "ReplayLink",
    "Review",
    "ReviewPart",
    "TileCheck",
]
