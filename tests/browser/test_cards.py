"""The cards of EX-2048, at each size that a page gives them."""

from games.matches.ex.cards import card_face, shop_face
from games.rules.ex.cards import CARDS

SPILLS = """([faces, width, height]) => faces.filter((html) => {
  const holder = document.querySelector("main");
  holder.innerHTML = html;
  holder.style.width = `${width}px`;
  const face = holder.firstChild;
  if (height) Object.assign(face.style, { height: `${height}px`, aspectRatio: "auto" });
  const parts = [...face.querySelectorAll("b, small, .left")]
    .filter((part) => part.offsetWidth > 1);
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overflows = parts.some((part) => part.scrollWidth > part.clientWidth + 1);
  const overlaps = boxes.slice(1).some((box, index) => boxes[index].bottom > box.top + 1);
  return overflows || overlaps || boxes.at(-1).bottom > face.getBoundingClientRect().bottom + 1;
})"""


def test_every_cards_words_fit_its_face_at_every_size(visit):
    page = visit("/ex/guide/")
    upright = [card_face(card) for card in CARDS]
    flat = [shop_face(card, 4) for card in CARDS]
    for width in (62, 70, 84, 100, 124, 140):
        assert page.evaluate(SPILLS, [upright, width]) == [], width
    for width in (55, 62, 70):
        assert page.evaluate(SPILLS, [upright, width, 104]) == [], f"{width} in a phone's hand"
    for width in (140, 175, 260):
        assert page.evaluate(SPILLS, [flat, width]) == [], width
