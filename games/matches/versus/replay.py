from games.matches.replay import Motion, Replay
from games.rules.versus.turns import Position
from games.rules.versus.views import slide_between


class VersusReplay(Replay):
    def motion(self, action: str, before: Position, after: Position) -> Motion:
        slid, tile = slide_between(before.board, action, after.board)
        return Motion(slid.destinations, [tile.cell])
