"""The names and codes in the database, which stay as they are in every language."""

from games.clubs.models import Club, Event, Member
from games.races.models import Series
from games.solo.models import Draft, PlayerRound


def names_and_codes():
    columns = [(model, "name") for model in (Club, Member, Event, Draft, PlayerRound)]
    columns += [(Club, "code"), (Series, "code")]
    return [
        text
        for model, name in columns
        for text in model.objects.values_list(name, flat=True)
        if text
    ]
