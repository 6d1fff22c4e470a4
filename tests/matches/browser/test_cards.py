"""The cards of EX-2048, at each size that a page gives them."""

from itertools import pairwise

import pytest
from django.conf import settings
from django.utils import translation

from games.matches.ex.cards import card_chip, card_face, shop_face
from games.rules.ex.cards import CARDS
from tests.config.browser.pages import sampled

SPILLS = """([faces, width, height]) => faces.filter((html) => {
  const holder = document.querySelector("main");
  holder.innerHTML = html;
  holder.style.width = `${width}px`;
  const face = holder.firstChild;
  if (height) Object.assign(face.style, { height: `${height}px`, aspectRatio: "auto" });
  const parts = [...face.querySelectorAll("b, i[aria-hidden], small, .left")]
    .filter((part) => part.offsetWidth > 1);
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overflows = parts.some((part) => part.scrollWidth > part.clientWidth + 1);
  const overlaps = boxes.slice(1).some((box, index) => boxes[index].bottom > box.top + 1);
  return overflows || overlaps || boxes.at(-1).bottom > face.getBoundingClientRect().bottom + 1;
})"""


def assert_faces_fit(page, upright, flat):
    for width in (62, 70, 84, 100, 124, 140):
        assert page.evaluate(SPILLS, [upright, width]) == [], width
    for width in (55, 62, 70):
        assert page.evaluate(SPILLS, [upright, width, 104]) == [], f"{width} in a phone's hand"
    for width in (128, 140, 175, 260):
        assert page.evaluate(SPILLS, [flat, width]) == [], width


@pytest.mark.sweep
@pytest.mark.parametrize("language", sampled(*(code for code, _ in settings.LANGUAGES)))
def test_every_cards_words_fit_its_face_at_every_size(visit, language):
    with translation.override(language):
        upright = [card_face(card) for card in CARDS]
        flat = [shop_face(card, 4) for card in CARDS]
    assert_faces_fit(visit("/ex/guide/", locale=language), upright, flat)


@pytest.mark.sweep
def test_a_long_word_fits_a_face(visit):
    page = visit("/ex/guide/")
    for language, name in [("de", "Punkteverdopplung"), ("zh-hans", "一次移动和一点能量")]:
        page.evaluate("(language) => (document.documentElement.lang = language)", language)
        faces = (card_face("multiply"), shop_face("multiply", 4))
        assert_faces_fit(page, *([face.replace("Multiply", name)] for face in faces))


@pytest.mark.sweep
def test_the_smallest_pictures_of_the_energy_cards_differ_in_shade(visit):
    page = visit("/ex/guide/")
    chips = "".join(card_chip(f"energy{number}") for number in (1, 2, 3))
    page.evaluate("(html) => (document.querySelector('main').innerHTML = html)", chips)
    greens = page.locator("main .art").evaluate_all(
        "(all) => all.map((chip) => +getComputedStyle(chip).backgroundColor.split(',')[1])"
    )
    assert all(lighter - darker > 30 for lighter, darker in pairwise(greens))
    assert len(greens) == 3
