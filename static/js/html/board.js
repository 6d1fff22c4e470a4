// Draws and animates a board, and turns keys and gestures into directions. It knows no rules.

import { isForGame, say } from "../config/site.js";

const SLIDE_MS = 110;
const POP_MS = 150;
const SWIPE_PX = 22;
const PINCH_MS = 400; // The two fingers of a pinch land within this time.
const BY_KEY = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
const BY_PLACE = { KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The rate at which to play animations, by the player's choice; 0 for none. */
const rate = () => (reducedMotion.matches ? 0 : ({ off: 0, fast: 2 }[document.documentElement.dataset.speed] ?? 1));

const animate = (element, frames, timing) => Object.assign(element.animate(frames, timing), { playbackRate: rate() });

export const numbers = (text) => text.split(",").map(Number);

function tile(value) {
  const element = document.createElement("b");
  element.className = `tile t${value} digits-${String(value).length}`;
  element.textContent = value;
  return element;
}

/** Show these values with no animation: in every cell, or `only` in one. */
export function paint(board, values, only) {
  board.querySelectorAll(".cell").forEach((cell, index) => {
    if (index !== (only ?? index)) return;
    for (const old of cell.querySelectorAll(".tile")) old.remove();
    if (values[index]) cell.prepend(tile(values[index]));
    const place = cell.getAttribute("aria-label").replace(/[^:]+$/, "");
    cell.setAttribute("aria-label", `${place} ${values[index] || say("empty")}`);
  });
}

/** On a board that shows the result of a slide, animate how it came about. */
export function animateSlide(board, { before, destinations }) {
  if (!rate()) return;
  const cells = [...board.querySelectorAll(".cell")];
  const places = cells.map((cell) => cell.getBoundingClientRect());
  cells.forEach((cell, to) => {
    const sources = before.flatMap((value, from) => (value && destinations[from] === to ? from : []));
    const result = cell.querySelector(".tile");
    const fused = sources.length > 1;
    if (!result) return;
    if (fused) {
      const pop = { scale: [0.9, 1.16, 1], opacity: [0, 1, 1], offset: [0, 0.3, 1] };
      animate(result, pop, { delay: SLIDE_MS - 30, duration: POP_MS, fill: "backwards" });
    }
    for (const from of sources) {
      if (from === to && !fused) continue;
      const slider = fused ? cell.insertBefore(tile(before[from]), result) : result;
      const shift = `${places[from].x - places[to].x}px, ${places[from].y - places[to].y}px`;
      const frames = { transform: [`translate(${shift})`, "none"] };
      cell.classList.add("arriving");
      animate(slider, frames, { duration: SLIDE_MS, easing: "ease-out" }).onfinish = () => {
        cell.classList.remove("arriving");
        if (fused) slider.remove();
      };
    }
  });
}

/** Grow the tile in this cell, once a slide that began `elapsed` ms ago has made room. */
export function animateNewTile(board, index, elapsed = SLIDE_MS) {
  const newTile = board.querySelectorAll(".cell")[index]?.querySelector(".tile");
  if (!rate() || !newTile) return;
  const delay = Math.max(0, SLIDE_MS - 30 - elapsed * rate());
  animate(newTile, { scale: [0, 1] }, { delay, duration: POP_MS, easing: "ease-out", fill: "backwards" });
}

export function shake(board, direction) {
  if (!rate()) return;
  const along = (px) => (direction === "up" || direction === "down" ? `0 ${px}px` : `${px}px 0`);
  animate(board, { translate: [0, 6, -5, 3, 0].map(along) }, 220);
}

/**
 * Call `steer(direction)` for arrow keys, W A S D, and swipes or drags that start on a `.swipe`
 * element inside `area`, or on one that `takesSwipes`. The area must outlast the swaps of what is in it.
 */
export function onDirection(area, steer, takesSwipes = (_element) => false) {
  document.addEventListener("keydown", (event) => {
    const direction = BY_KEY[event.key] ?? BY_PLACE[event.code];
    if (!direction || event.defaultPrevented || !isForGame(event)) return;
    event.preventDefault();
    steer(direction);
  });

  let start;
  let firstFingerAt = 0;
  let isOffBoard = false; // The latest touch is a swipe that began off the board.
  area.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) firstFingerAt = event.timeStamp;
    // With another finger down, a touch off the board was half of a pinch, or a resting hand.
    if (isOffBoard) start = null;
    const isOnBoard = event.target.closest(".swipe");
    const mayBePinch = !event.isPrimary && event.timeStamp - firstFingerAt < PINCH_MS;
    isOffBoard = !isOnBoard && !mayBePinch && takesSwipes(event.target);
    if (event.button || !(isOnBoard || isOffBoard)) return;
    // A second finger on the board makes a pinch. One that rests beside it doesn't matter.
    start = start && !event.isPrimary ? null : event;
    // A touch sticks to the tile that it began on, which the next reply may replace.
    if (event.target.hasPointerCapture(event.pointerId)) event.target.releasePointerCapture(event.pointerId);
  });
  const follow = (event) => {
    if (start?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    const isSwipe = Math.hypot(x, y) >= SWIPE_PX;
    if (isSwipe || event.type !== "pointermove") start = null;
    if (!isSwipe || event.type === "pointercancel") return;
    if (Math.abs(x) > Math.abs(y)) steer(x > 0 ? "right" : "left");
    else steer(y > 0 ? "down" : "up");
  };
  for (const type of ["pointermove", "pointerup", "pointercancel"]) addEventListener(type, follow);

  // The browser would take a swipe and a resting hand for a pinch, and cancel the swipe.
  const isBesideRestingHand = ({ target, touches }) =>
    touches.length > 1 && target.closest(".swipe") && [...touches].filter((touch) => !touch.target.isConnected || touch.target.closest(".swipe")).length === 1;
  // Off the board, `touch-action` can't stop the scrolling, because controls would inherit it.
  area.addEventListener("touchmove", (event) => (isOffBoard || isBesideRestingHand(event)) && event.preventDefault(), { passive: false });

  // Safari goes back on a swipe from the screen's edge, whatever `touch-action` says.
  const isEdgeSwipe = ({ target, touches: [{ clientX }, secondFinger] }) =>
    !secondFinger && visualViewport.scale <= 1 && Math.min(clientX, innerWidth - clientX) < 32 && (isOffBoard || target.closest(".swipe")) && !target.closest("a, button");
  area.addEventListener("touchstart", (event) => isEdgeSwipe(event) && event.preventDefault(), { passive: false });
}
