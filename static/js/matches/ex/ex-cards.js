// Keeps the cards of the hand in their places, and animates what each action does with cards.

import { board, mayAnimate, seat, table } from "../match-snapshot.js";
import { morph } from "../../html/morph.js";

const FLIGHT_MS = 480;

const hand = document.getElementById("hand");
const played = document.getElementById("played");

function animate(element, frames, timing) {
  if (mayAnimate()) element?.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

/** A played card leaves a gap until the turn ends, so that no other card moves under a finger. */
export function showHand(fresh, { hasTurnEnded }) {
  const arrivals = [...fresh.children];
  const hadFocus = hand.contains(document.activeElement);
  if (hasTurnEnded) hand.replaceChildren();
  // Of two equal cards, the one that was sent is the one that has gone.
  const isSent = (slot) => Boolean(slot.querySelector(".sent"));
  for (const slot of [...hand.children].sort((one, other) => isSent(one) - isSent(other))) {
    const index = arrivals.findIndex((card) => card.dataset.card === slot.dataset.card);
    if (index < 0) {
      slot.replaceChildren();
      delete slot.dataset.card;
      continue;
    }
    const [card] = arrivals.splice(index, 1);
    if (isSent(slot)) card.firstChild.classList.add("sent");
    morph(slot, card);
  }
  arrivals.forEach((card, index) => {
    const gap = hand.querySelector("li:empty");
    if (gap) gap.replaceWith(card);
    else hand.append(card);
    animate(card, { translate: ["0 28px", "0 0"], scale: [0.8, 1] }, { duration: 220, delay: index * 40 });
  });
  if (hadFocus && !hand.contains(document.activeElement)) hand.querySelector("button")?.focus({ preventScroll: true });
}

/** A card that was sent but is still in the hand can be played again. */
export function returnSentCards() {
  for (const card of hand.querySelectorAll(".sent")) card.classList.remove("sent");
}

/** Send a copy of a card's picture across the table. */
function fly(picture, from, to) {
  if (!mayAnimate() || document.hidden || !picture || !from || !to) return;
  const copy = Object.assign(document.createElement("div"), { className: "flying-card", inert: true });
  const family = picture.closest('[class*="f-"]').getAttribute("class").match(/f-\w+/)[0];
  copy.append(picture.cloneNode(true));
  copy.firstChild.setAttribute("class", `art ${family}`);
  table.append(copy);
  const [start, end] = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${x + width / 2}px ${y + height / 2}px`;
  });
  const frames = { translate: [start, end], scale: [0.7, 1.25, 0.6], opacity: [0.4, 1, 1, 0.2] };
  copy.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => copy.remove();
}

const counters = () => [...table.querySelectorAll("#resources b, .near .score")];
const tally = () => ({ played: played.children.length, counts: counters().map((counter) => Number(counter.textContent)) });
let before = tally();

export function showAction({ by, last = "" }) {
  const [verb, card, ...cells] = last.split(" ");
  const player = table.querySelector(`.seat[data-number="${by}"]`);
  const targets = cells.map((cell) => board.querySelectorAll(".cell")[cell]);
  for (const cell of board.querySelectorAll(".last-target")) cell.classList.remove("last-target");
  if (by !== seat) for (const cell of targets) cell.classList.add("last-target");
  if (verb === "buy") {
    const bought = table.querySelector(`[data-action="${last}"]`);
    fly(bought.querySelector("svg"), bought, player);
  }
  for (const chip of [...played.children].slice(before.played)) {
    animate(chip, { scale: [0, 1.25, 1] }, { duration: 260 });
    if (by !== seat) fly(chip.firstChild, player, (chip.dataset.card === card && targets[0]) || chip);
  }
  counters().forEach((counter, index) => {
    if (Number(counter.textContent) > before.counts[index]) animate(counter, { scale: [1, 1.5, 1] }, { duration: 300 });
  });
  before = tally();
}
