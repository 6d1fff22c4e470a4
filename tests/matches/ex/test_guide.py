import re
from xml.etree import ElementTree

import pytest
from django.utils.html import strip_tags
from pytest_django.asserts import assertContains

from games.matches.ex.cards import card_face, card_sprite, shop_face
from games.matches.ex.words import CARD_WORDS
from games.rules.board import is_locked
from games.rules.ex.cards import CARDS


def test_the_guide_shows_every_card_from_the_table(client):
    page = client.get("/ex/guide/")
    for card in CARDS:
        assertContains(page, card_face(card, price=True))


def test_the_guides_examples_show_what_their_captions_say(client):
    context = client.get("/ex/guide/").context
    assert context["turn"][-1] == ((4, 0, 0, 16, 0, 0, 4, 0, 0), 20)
    assert [is_locked(step.board) for step in context["lock"]] == [False, True]


def test_each_card_has_a_drawing_of_its_own():
    symbols = ElementTree.fromstring(card_sprite())
    assert [symbol.get("id") for symbol in symbols] == [f"art-{card}" for card in CARDS]
    assert len({b"".join(map(ElementTree.tostring, symbol)) for symbol in symbols}) == len(CARDS)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_face_says_everything_in_few_bytes_and_fits_in_a_button(card):
    face = shop_face(card.id, 3)
    name, text, brief = CARD_WORDS[card.id]
    cost = card.cost and f"To play: {card.cost}"
    words = [name.replace("&", "&amp;"), brief, text, cost, f"Price: {card.price}", "3 left"]
    assert strip_tags(face) == " ".join(str(word) for word in words if word)
    assert set(re.findall(r"<(\w+)", face)) <= {"span", "svg", "use", "b", "small", "i"}
    assert len(face.encode()) < 320
    assert "Sold out" in shop_face(card.id, 0)
