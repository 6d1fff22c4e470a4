// The lists of racers. The server sends the lines that have changed, and the order if that has.
// While a list is held, its lines change where they stand, and one that goes leaves a gap.

import { morph } from "../html/morph.js";
import { isHeld } from "./race-hold.js";

const RELEASE_CHECK_MS = 200;
const SLIDE = { duration: 450, easing: "ease-in-out" };

/**
 * @typedef {object} Wanted
 * @property {Map<string, string>} places Each racer's place, in the order of the lines.
 * @property {Map<string, HTMLElement>} newLines Those that aren't in the page yet.
 */

/** @type {Map<HTMLElement, Wanted>} The lists that don't yet show all that they should. */
const unsettled = new Map();
const ownRacer = document.getElementById("series")?.dataset.own;

const allLists = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-list]")]);

/** @param {ParentNode} parent */
const childrenOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/** @param {ParentNode} parent */
function linesIn(parent) {
  const lines = childrenOf(parent).filter((line) => line.dataset.racer);
  return new Map(lines.map((line) => [`${line.dataset.racer}`, line]));
}

/** @param {ParentNode} parent */
export function markOwnLines(parent) {
  for (const line of parent.querySelectorAll(`[data-racer="${ownRacer}"]`)) {
    line.setAttribute("aria-current", "true");
  }
}

/**
 * A part comes with its lists empty. Give it the lines that the page has, so that they stay.
 *
 * @param {Element} old
 * @param {Element} fresh
 */
export function keepLines(old, fresh) {
  for (const list of fresh.querySelectorAll("[data-list]")) {
    const shown = old.querySelector(`[data-list="${list.getAttribute("data-list")}"]`);
    if (shown) list.replaceChildren(...childrenOf(shown).map((line) => line.cloneNode(true)));
  }
}

/**
 * Change the page, and keep a held list where it is even if what is above it grows or shrinks.
 *
 * @param {() => void} change
 */
export function keepingHeldListStill(change) {
  const list = allLists().find(isHeld);
  const before = list && { name: list.dataset.list, top: list.getBoundingClientRect().top };
  change();
  if (!(list?.isConnected && before && before.name === list.dataset.list)) return;
  list.style.translate = "";
  const shift = before.top - list.getBoundingClientRect().top;
  if (shift) list.style.translate = `0 ${shift}px`;
}

/** @param {HTMLTemplateElement} changes */
export function showLines({ dataset, content }) {
  const list = document.querySelector(`[data-list="${dataset.lines}"]`);
  if (!(list instanceof HTMLElement)) return;
  const shown = linesIn(list);
  const wanted = unsettled.get(list) ?? {
    places: new Map([...shown].map(([racer, line]) => [racer, line.dataset.place ?? ""])),
    newLines: new Map(),
  };
  if (dataset.order !== undefined) {
    const pairs = [...dataset.order.matchAll(/(\d+):(\d+)/g)];
    wanted.places = new Map(pairs.map(([, racer, place]) => [racer, place]));
  }
  markOwnLines(content);
  // A longer or shorter name would move the ones after it.
  const keepsSizes = isNames(list) && isHeld(list);
  for (const [racer, line] of linesIn(content)) {
    const old = shown.get(racer);
    const size = keepsSizes && old?.getBoundingClientRect();
    if (old) morph(old, line);
    else wanted.newLines.set(racer, line);
    if (old && size) setSize(old, size);
  }
  unsettled.set(list, wanted);
  if (isHeld(list)) changeInPlace(list, wanted);
  else settle(list, wanted);
}

/** @param {HTMLElement} list */
const isNames = (list) => list.dataset.list === "names";

/**
 * @param {HTMLElement} list
 * @param {Wanted} wanted
 */
function changeInPlace(list, { places, newLines }) {
  for (const [racer, line] of linesIn(list)) {
    if (!places.has(racer)) line.replaceWith(gapFor(line));
  }
  for (const [racer, line] of newLines) {
    if (!places.has(racer)) continue;
    const gap = list.querySelector(`[data-gap="${racer}"]`);
    // Standings may be in columns, where one more line would move others from one to the next.
    if (!gap && !isNames(list)) continue;
    if (gap) gap.replaceWith(line);
    else list.append(line);
    newLines.delete(racer);
  }
  for (const [racer, line] of linesIn(list)) setPlace(line, places.get(racer));
}

/** @param {HTMLElement} line */
function gapFor(line) {
  const gap = document.createElement(line.localName === "tr" ? "tr" : "div");
  gap.className = "gap";
  gap.dataset.gap = line.dataset.racer;
  gap.setAttribute("aria-hidden", "true");
  gap.style.margin = getComputedStyle(line).margin;
  setSize(gap, line.getBoundingClientRect());
  return gap;
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} size
 */
function setSize(element, { width, height }) {
  Object.assign(element.style, {
    width: `${width}px`,
    maxWidth: "100%", // The phone may be turned meanwhile.
    height: `${height}px`,
    overflow: "hidden",
  });
}

/**
 * @param {HTMLElement} list
 * @param {Wanted} wanted
 */
function settle(list, { places, newLines }) {
  unsettled.delete(list);
  const shown = linesIn(list);
  const before = new Map([...shown.values()].map((line) => [line, line.getBoundingClientRect()]));
  for (const child of childrenOf(list)) {
    if (!places.has(child.dataset.racer ?? "")) child.remove();
  }
  let next = list.firstElementChild;
  for (const [racer, place] of places) {
    const line = shown.get(racer) ?? newLines.get(racer);
    if (!line) continue;
    line.removeAttribute("style");
    setPlace(line, place);
    if (line === next) next = line.nextElementSibling;
    else list.insertBefore(line, next);
  }
  if (!isNames(list)) slide(before);
}

/**
 * @param {HTMLElement} line
 * @param {string | undefined} place
 */
function setPlace(line, place) {
  const badge = line.querySelector(".place");
  if (!badge || !place || line.dataset.place === place) return;
  line.dataset.place = place;
  badge.textContent = place;
}

/**
 * Lines that have changed places glide there, so that an overtaking can be seen.
 *
 * @param {Map<HTMLElement, DOMRect>} before
 */
function slide(before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  if (document.documentElement.dataset.speed === "off") return;
  const moves = [...before].map(([line, from]) => ({
    line,
    from,
    to: line.getBoundingClientRect(),
  }));
  for (const { line, from, to } of moves) {
    if (!line.isConnected || (from.x === to.x && from.y === to.y) || to.y > innerHeight) continue;
    line.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, SLIDE);
  }
}

setInterval(() => {
  for (const list of allLists()) {
    if (list.style.translate && !isHeld(list)) list.style.translate = "";
  }
  for (const [list, wanted] of unsettled) {
    if (!list.isConnected) unsettled.delete(list);
    else if (!isHeld(list)) settle(list, wanted);
  }
}, RELEASE_CHECK_MS);
