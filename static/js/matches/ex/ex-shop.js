// Getting round the shop by arrow keys.

import { board } from "../match-snapshot.js";

const shop = document.getElementById("shop");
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
