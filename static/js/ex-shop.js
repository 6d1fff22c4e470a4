// Getting round the shop: by arrow keys, and on a small screen down to it and back to the board.

import { board, mayAnimate, table } from "./match-snapshot.js";

const shop = document.getElementById("shop");
const toShop = document.getElementById("to-shop");
let hasArrows = false;
let lastBrowsed;

export const isBrowsing = () => hasArrows;

/** Arrows move round the shop only after this, so that they still slide after a purchase by mouse. */
export function enterShop() {
  const affordable = [...shop.querySelectorAll("button:not([aria-disabled])")];
  (affordable.find((card) => card === lastBrowsed) ?? affordable[0] ?? shop.querySelector("button")).focus();
  hasArrows = true;
}

/** Give the arrows back to the board. */
export function leaveShop() {
  if (!hasArrows) return;
  lastBrowsed = document.activeElement;
  board.focus({ preventScroll: true });
}

shop.addEventListener("focusout", (event) => (hasArrows &&= shop.contains(event.relatedTarget)));

export function browse(key) {
  const columns = getComputedStyle(shop).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  const cards = [...shop.querySelectorAll("button")];
  cards[cards.indexOf(document.activeElement) + step]?.focus();
}

const behavior = () => (mayAnimate() ? "smooth" : "auto");
const isBoardOutOfSight = () => board.getBoundingClientRect().top < 0;

/** If the page has been scrolled past it, as a phone's is while shopping. */
export function scrollToBoard() {
  const clocksEnd = table.querySelector(".seats").getBoundingClientRect().bottom;
  if (board.getBoundingClientRect().top < clocksEnd) table.querySelector(".play-area").scrollIntoView({ behavior: behavior() });
}

export function showEnergy() {
  toShop.querySelector("b").textContent = table.querySelector("#resources .energy b").textContent;
}

addEventListener("scroll", () => toShop.classList.toggle("back", isBoardOutOfSight()), { passive: true });

toShop.addEventListener("click", () => {
  if (isBoardOutOfSight()) scrollToBoard();
  else document.getElementById("shop-area").scrollIntoView({ behavior: behavior() });
});
