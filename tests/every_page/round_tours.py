"""The tour of making a round and of its page."""

from django.db import transaction

from tests.every_page.tours import long_named, tour
from tests.solo.playing import finished_run
from tests.solo.rounds.by_players.making import SOLUTION, drafted, proved, published


@tour(
    "solo:new_round solo:draft solo:try_draft solo:own_rounds solo:player_round "
    "solo:play_player_round solo:deleted_round"
)
def players_rounds(visitor):
    maker = long_named()
    round_ = published(maker, "W" * 40, idea="M" * 120)
    finished_run(maker, round_.slot, SOLUTION)
    with transaction.atomic():
        draft = proved(drafted(maker, "W" * 40))
    visitor.arrive(maker)
    for route in ("new_round", "own_rounds", "deleted_round"):
        visitor.open(f"solo:{route}")
    for route in ("draft", "try_draft"):
        visitor.open(f"solo:{route}", draft.token)
    for route in ("player_round", "play_player_round"):
        visitor.open(f"solo:{route}", round_.token)
