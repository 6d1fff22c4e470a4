// Puts each snapshot into the page, and animates the board from the last one.

import { animateNewTile, animateSlide, numbers, paint } from "../html/board.js";
import { morph } from "../html/morph.js";
import { slide } from "../rules/rules.js";

export const table = document.getElementById("table");
export const board = document.getElementById("board");
export const seat = table.dataset.seat === "" ? null : Number(table.dataset.seat);

/** The times and the last action, from the page or from a snapshot that is not yet in it. */
export const scriptData = (root = document) => JSON.parse(root.getElementById("pulse").dataset.pulse);

export const isOver = () => board.dataset.turn === "over";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const mayAnimate = () => !reducedMotion.matches && document.documentElement.dataset.speed !== "off";

let painted = board.dataset.cells;
let slidAheadAt = -Infinity;

/**
 * `ownParts` holds, by id, a function for each part that the game updates by itself. Both they and
 * the caller are told what has changed.
 */
export function showSnapshot(fragment, ownParts = {}) {
  const before = { ...board.dataset };
  const after = fragment.getElementById("board").dataset;
  const change = {
    actions: after.version - before.version,
    hasTurnEnded: before.turn === "you" && after.turn === "opponent",
    hasMatchEnded: before.turn !== "over" && after.turn === "over",
  };
  for (const part of [...fragment.children]) {
    if (part.id === "board") Object.assign(board.dataset, after);
    else if (ownParts[part.id]) ownParts[part.id](part, change);
    else morph(document.getElementById(part.id), part);
  }
  if (change.actions) showBoard(before.cells, change.actions === 1 && scriptData().last?.match(/^slide (\w+)/)?.[1]);
  return change;
}

/** Show the server's board. With a `direction`, it came about by a slide from `before`. */
export function showBoard(before, direction) {
  const { cells } = board.dataset;
  board.classList.remove("is-ahead");
  if (cells === painted) return;
  const [old, values] = [numbers(painted), numbers(cells)];
  const hasSlid = direction && painted === before;
  let isNew = (index) => values[index] !== old[index];
  if (hasSlid) {
    const ends = slide(old, direction).destinations;
    paint(board, values);
    animateSlide(board, { before: old, destinations: ends });
    isNew = (index) => !old.some((value, from) => value && ends[from] === index);
  } else {
    // The other cells may still be in mid-slide.
    for (const index of values.keys()) if (isNew(index)) paint(board, values, index);
  }
  for (const index of values.keys()) if (isNew(index)) animateNewTile(board, index, hasSlid ? 0 : performance.now() - slidAheadAt);
  painted = cells;
}

/** Start a slide before the server has confirmed it. */
export function slideAhead(direction) {
  const before = numbers(board.dataset.cells);
  const { cells, destinations, moved } = slide(before, direction);
  if (!moved) return;
  paint(board, cells);
  animateSlide(board, { before, destinations });
  board.classList.add("is-ahead");
  [painted, slidAheadAt] = [cells.join(","), performance.now()];
}
