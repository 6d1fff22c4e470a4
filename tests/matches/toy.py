"""A whole game for two: take turns to slide, and after each slide a 2 fills the first gap."""

from typing import NamedTuple

from games.matches.game import Game
from games.matches.table.base import Table
from games.matches.table.snapshot import GameSnapshot
from games.rules.board import Direction, is_locked, legal_slides, with_tile
from games.rules.chance import opening_board
from games.rules.for_two import Rules
from games.rules.refusals import IllegalAction, Refusal
from games.rules.results import Reason, Result, leader
from games.rules.seats import PerSeat, other


class Position(NamedTuple):
    board: tuple
    turn: int
    scores: PerSeat = PerSeat(0, 0)
    result: Result | None = None


def slides(board):
    return {f"slide {way}": slid for way, slid in legal_slides(board).items()}


def bot(view, rng):
    return [rng.choice(list(slides(view.board)))]


class ToyRules(Rules[Position]):
    def deal(self, seed, first):
        return Position(opening_board(3, seed), first)

    def apply(self, position, action):
        if not (slid := slides(position.board).get(action)):
            raise IllegalAction("no_such_slide")
        seat, scores = position.turn, position.scores
        board = with_tile(slid.cells, slid.cells.index(0), 2)
        after = Position(board, other(seat), scores.with_seat(seat, scores[seat] + slid.points))
        return self.finish(after, Reason.LOCKED, None) if is_locked(board) else after

    def finish(self, position, reason, winner):
        winner = leader(*position.scores) if winner is None else winner
        return position._replace(result=Result(winner, reason))

    def scores(self, position):
        return position.scores

    def view(self, position, seat, clocks, history):
        return position  # This game hides nothing.

    def fallback(self, position):
        return next(iter(slides(position.board)))

    def dump(self, position):
        return position._asdict()

    def load(self, stored):
        result = stored["result"] and Result(stored["result"][0], Reason(stored["result"][1]))
        return Position(tuple(stored["board"]), stored["turn"], PerSeat(*stored["scores"]), result)


class ToyTable(Table):
    def snapshot(self, view, why_not_act):
        legal, stuck = legal_slides(view.board), Refusal("no_such_slide")
        ways = tuple((way, why_not_act or (None if way in legal else stuck)) for way in Direction)
        return GameSnapshot(view.scores, ways)

    def explain(self, refusal):
        return "Nothing slides that way." if refusal.code == "no_such_slide" else None


class Toy(Game):
    key, name, short_name = "toy", "Toy 2048", "Toy"
    minutes, default_minutes = (1, 3), 3
    usual_turns = 18
    rules, table, bots = ToyRules(), ToyTable(), {"easy": bot}


TOY = Toy()
