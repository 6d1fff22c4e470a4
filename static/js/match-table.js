// Puts each snapshot into the page, and animates the difference.
//
// Elements are changed in place, not replaced: a snapshot that arrives between the press and the
// release of a button must not swallow the click, nor take the keyboard's focus.

import { animateNewTile, animateSlide, numbers, paint, planFor } from "./board.js";
import { scrollToBoard } from "./match-shop.js";

export const table = document.getElementById("table");
export const board = document.getElementById("board");
export const seat = table.dataset.seat === "" ? null : Number(table.dataset.seat);
export const pulse = (root = document) => JSON.parse(root.getElementById("pulse").dataset.pulse);

const FLIGHT_MS = 480;
const hand = document.getElementById("hand");
const played = document.getElementById("played");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let painted = board.dataset.cells;

function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || !old.attributes) return old.replaceWith(fresh);
  copyAttributes(old, fresh);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? morph(olds[index], child) : old.append(child)));
  for (const extra of olds.slice(freshes.length)) extra.remove();
}

function animate(element, frames, timing) {
  if (!stillness.matches) element?.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

/** A played card leaves a gap until the turn ends, so that no other card moves under a finger. */
function showHand(fresh, isNewHand) {
  const arrivals = [...fresh.children];
  const hadFocus = hand.contains(document.activeElement);
  if (isNewHand) hand.replaceChildren();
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

function showBoard(before, destinations) {
  const { cells } = board.dataset;
  if (cells === painted) return;
  const [old, values] = [numbers(painted), numbers(cells)];
  paint(board, values);
  if (destinations && painted === before) animateSlide(board, { before: old, destinations: numbers(destinations) });
  else values.forEach((value, index) => value !== old[index] && animateNewTile(board, index));
  painted = cells;
}

/** Start a slide before the server has confirmed it. */
export function slideAhead(direction) {
  const plan = planFor(board, direction);
  if (!plan) return;
  paint(board, plan.after);
  animateSlide(board, plan);
  painted = plan.after.join();
}

/** Undo whatever was shown ahead of the server. */
export function takeBack() {
  for (const card of hand.querySelectorAll(".sent")) card.classList.remove("sent");
  showBoard();
}

/** Send a copy of a card's picture across the table. */
function fly(picture, from, to) {
  if (stillness.matches || document.hidden || !picture || !from || !to) return;
  const flier = Object.assign(document.createElement("div"), { className: "flier", ariaHidden: "true" });
  const family = picture.closest('[class*="f-"]').getAttribute("class").match(/f-\w+/)[0];
  flier.append(picture.cloneNode(true));
  flier.firstChild.setAttribute("class", `art ${family}`);
  table.append(flier);
  const [start, end] = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${x + width / 2}px ${y + height / 2}px`;
  });
  const frames = { translate: [start, end], scale: [0.7, 1.25, 0.6], opacity: [0.4, 1, 1, 0.2] };
  flier.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => flier.remove();
}

function showAction({ by, last = "" }, cardsBefore) {
  const [verb, card, ...cells] = last.split(" ");
  const player = table.querySelector(`.seat[data-number="${by}"]`);
  const spots = cells.map((cell) => board.querySelectorAll(".cell")[cell]);
  for (const spot of board.querySelectorAll(".touched")) spot.classList.remove("touched");
  if (by !== seat) for (const spot of spots) spot.classList.add("touched");
  if (verb === "buy") {
    const bought = table.querySelector(`[data-action="${last}"]`);
    fly(bought.querySelector("svg"), bought, player);
  }
  for (const chip of [...played.children].slice(cardsBefore)) {
    animate(chip, { scale: [0, 1.25, 1] }, { duration: 260 });
    if (by !== seat) fly(chip.firstChild, player, (chip.dataset.card === card && spots[0]) || chip);
  }
}

const COUNTERS = "#purse b, .near .score";

export function showSnapshot(fragment) {
  const before = { ...board.dataset };
  const cardsBefore = played.children.length;
  const counters = [...table.querySelectorAll(COUNTERS)].map((counter) => counter.textContent);
  const fresh = fragment.getElementById("board").dataset;
  const isNewHand = before.turn === "you" && fresh.turn === "opponent";

  for (const part of [...fragment.children]) {
    if (part.id === "board") copyAttributes(board, part);
    else if (part.id === "hand" && seat !== null) showHand(part, isNewHand);
    else morph(document.getElementById(part.id), part);
  }
  showEnergy();
  if (board.dataset.version === before.version) return;

  const isOver = board.dataset.turn === "over";
  const isNextAction = board.dataset.version - before.version === 1 && !isOver;
  showBoard(before.cells, isNextAction && pulse().destinations);
  if (isOver) return showEnding();
  showAction(pulse(), cardsBefore);
  table.querySelectorAll(COUNTERS).forEach((counter, index) => {
    if (Number(counter.textContent) > counters[index]) animate(counter, { scale: [1, 1.5, 1] }, { duration: 300 });
  });
  // On a phone the last turn may have ended down in the shop.
  if (isNewHand && board.getBoundingClientRect().top < 60) scrollToBoard();
}

function showEnergy() {
  table.querySelector("#to-shop b").textContent = table.querySelector("#purse .energy b").textContent;
}

function showEnding() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  scrollTo(0, 0);
  table.querySelector("#ending h2").focus({ preventScroll: true });
}

showEnergy();
