// On a small screen the shop and the decks lie below the board. The clocks, the hand and the turn's
// buttons stay in sight while the page scrolls between them.

import { board, mayAnimate, table } from "../match-snapshot.js";

const hand = document.getElementById("hand");
const jumps = [...table.querySelectorAll(".jump")];

const areaOf = (jump) => document.getElementById(jump.getAttribute("aria-controls"));
const topOf = (element) => element.getBoundingClientRect().top;
const clocksEnd = () => table.querySelector(".seats").getBoundingClientRect().bottom;
const behavior = () => (mayAnimate() ? "smooth" : "auto");
const isPastBoard = () => scrollY > 0 && topOf(board) < clocksEnd();

export function scrollToBoard() {
  if (isPastBoard()) table.querySelector(".play-area").scrollIntoView({ behavior: behavior() });
}

export function showEnergy() {
  table.querySelector(".coin b").textContent = table.querySelector("#resources .energy b").textContent;
}

/** The button of the area that is in sight leads back to the board. */
function showPlace() {
  const reached = isPastBoard() && jumps.findLast((jump) => topOf(areaOf(jump)) < innerHeight / 2);
  for (const jump of jumps) jump.classList.toggle("reached", jump === reached);
}

addEventListener("scroll", showPlace, { passive: true });

for (const jump of jumps) {
  jump.addEventListener("click", () => {
    if (jump.matches(".reached")) scrollToBoard();
    else scrollBy({ top: topOf(areaOf(jump)) - table.querySelector(".seats").offsetHeight, behavior: behavior() });
  });
}

// A hand of several rows would cover too much, so it scrolls with the page.
new ResizeObserver(() => {
  const hasRows = hand.lastElementChild?.offsetTop > hand.firstElementChild?.offsetTop;
  requestAnimationFrame(() => table.classList.toggle("tall-hand", hasRows));
}).observe(hand);
