import pytest

from accounts.models import Player
from accounts.row_query import RowQuery
from games.solo.models import Run
from tests.solo.playing import Screen


@pytest.mark.django_db
@pytest.mark.parametrize("model", [Player, Run])
def test_a_row_is_what_the_orm_would_load(client, model):
    Screen(client, "/daily/").move()
    usual = model.objects.get()
    loaded = RowQuery(model, "id = %s").first(usual.pk)
    for field in model._meta.concrete_fields:
        assert repr(field.value_from_object(loaded)) == repr(field.value_from_object(usual))
    assert not loaded._state.adding
    assert RowQuery(model, "id = %s").first(usual.pk + 1) is None


def test_a_deferred_field_is_loaded_when_it_is_asked_for(player):
    loaded = RowQuery(Player, "id = %s", defer=["username"]).first(player.pk)
    assert (loaded.get_deferred_fields(), loaded.username) == ({"username"}, "Ada")
