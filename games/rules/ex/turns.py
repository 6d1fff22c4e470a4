"""What each action does to a position."""

from games.rules.board import is_locked, slide
from games.rules.chance import shuffled
from games.rules.ex.actions import Aim, parse
from games.rules.ex.cards import CARDS, HAND_SIZE, Card, Family
from games.rules.ex.endings import finish
from games.rules.ex.position import Position, Side
from games.rules.ex.refusals import why_not_buy, why_not_play, why_not_slide
from games.rules.ex.shop import Counts
from games.rules.ex.targets import board_after, why_not_there
from games.rules.refusals import IllegalAction, Refusal
from games.rules.results import Reason
from games.rules.seats import Clocks, charge, other


def apply(position: Position, action: str) -> Position:
    """The position after the player on turn acts. Raises IllegalAction with the reason."""
    if position.result:
        raise IllegalAction("match_over")
    verb, what, cells = parse(action)
    match verb:
        case "play":
            return _play(position, CARDS[what], cells)
        case "slide":
            return _slide(position, what)
        case "buy":
            return _buy(position, CARDS[what])
        case "end":
            return _end(position)


def clocks_after(clocks: Clocks, seat: int, action: str) -> Clocks:
    """The clocks after a legal action. Only Reduce changes them."""
    verb, card, _ = parse(action)
    if verb != "play" or not (percent := CARDS[card].clock_cut):
        return clocks
    return charge(clocks, other(seat), clocks[other(seat)] * percent // 100)


def _raise_if_refused(refusal: Refusal | None) -> None:
    if refusal:
        raise IllegalAction(refusal.code, **dict(refusal.params))


def _play(position: Position, card: Card, cells: Aim) -> Position:
    board, shop, seat, energy, moves, players, _, seed = position
    player, rival = players[seat], players[other(seat)]
    _raise_if_refused(
        why_not_play(card, player.hand, energy, board) or why_not_there(board, card, cells)
    )

    held = player.hand.index(card.id)
    player = player._replace(
        hand=player.hand[:held] + player.hand[held + 1 :],
        in_play=(*player.in_play, card.id),
        score=player.score + card.points,
        card_points=player.card_points + card.points,
    )
    if card.draws:
        player = _draw(player, card.draws, seed, seat)
    if cells:
        board = board_after(board, card, cells)
    energy += card.energy - (card.cost or 0)
    players = (rival, player) if seat else (player, rival)
    position = Position(board, shop, seat, energy, moves + card.moves, players, None, seed)
    return finish(position, Reason.LOCKED) if cells and is_locked(board) else position


def _slide(position: Position, direction: str) -> Position:
    _raise_if_refused(why_not_slide(direction, position.moves, position.board))
    slid = slide(position.board, direction)
    player = position.players[position.turn]
    position = position._replace(board=slid.cells, moves=position.moves - 1)
    return position.with_player(position.turn, player._replace(score=player.score + slid.points))


def _buy(position: Position, card: Card) -> Position:
    _raise_if_refused(why_not_buy(card, position.shop, position.energy))
    seat = position.turn
    player = position.players[seat]
    player = player._replace(
        discard=(*player.discard, card.id),
        score=player.score + card.points_bought,
        purchase_points=player.purchase_points + card.points_bought,
    )
    position = position.with_player(seat, player)._replace(
        shop=Counts({**position.shop, card.id: position.shop[card.id] - 1}),
        energy=position.energy - card.price,
    )
    return finish(position, Reason.WIN_CARD, seat) if card.family is Family.WIN else position


def _end(position: Position) -> Position:
    seat = position.turn
    player = position.players[seat]
    discard = player.discard + player.in_play + player.hand
    player = player._replace(hand=(), in_play=(), discard=discard)
    player = _draw(player, HAND_SIZE, position.seed, seat)
    return position.with_player(seat, player)._replace(turn=other(seat), energy=0, moves=0)


def _draw(player: Side, count: int, seed: str, seat: int) -> Side:
    deck, discard, shuffles = player.deck, player.discard, player.shuffles
    if len(deck) < count and discard:
        # Sorted first, so that the order in which cards were played doesn't affect the shuffle.
        deck += shuffled(sorted(discard), seed, f"shuffle/{seat}/{shuffles}")
        discard, shuffles = (), shuffles + 1
    hand = player.hand + deck[:count]
    return player._replace(hand=hand, deck=deck[count:], discard=discard, shuffles=shuffles)
