// Shows the opponent's turn again, one change of the board at a time. It draws on a copy of the
// board, so the real one is always the server's and can be played at once.

import { animateNewTile, animateSlide, paint } from "../../html/board.js";
import { slide } from "../../rules/rules.js";

const STEP_MS = 750;
const PACE = 0.45;

/**
 * @typedef {object} Step One action that changed the board.
 * @property {number} version The match's, after the action.
 * @property {string} action
 * @property {number[]} before
 * @property {number[]} after
 */

export class Playback {
  #board;
  /** @type {HTMLElement | undefined} */
  #copy;
  /** @type {number | undefined} */
  #timer;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Step[]} steps */
  start(steps) {
    this.stop();
    if (!steps.length) return;
    this.#copy = coverWithCopy(this.#board);
    paint(this.#copy, steps[0].before);
    this.#showLater(this.#copy, steps);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#copy?.remove();
  }

  /**
   * @param {HTMLElement} copy
   * @param {Step[]} steps
   */
  #showLater(copy, [step, ...rest]) {
    this.#timer = setTimeout(() => {
      if (!step) return this.stop();
      show(copy, step);
      this.#showLater(copy, rest);
    }, STEP_MS);
  }
}

/** @param {HTMLElement} board */
function coverWithCopy(board) {
  const copy = document.createElement("div");
  copy.className = "board playback";
  copy.inert = true;
  copy.innerHTML = board.innerHTML;
  Object.assign(copy.style, {
    left: `${board.offsetLeft}px`,
    top: `${board.offsetTop}px`,
    width: `${board.offsetWidth}px`,
    height: `${board.offsetHeight}px`,
    padding: getComputedStyle(board).padding,
  });
  board.after(copy);
  return copy;
}

/**
 * @param {HTMLElement} copy
 * @param {Step} step
 */
function show(copy, { action, before, after }) {
  const [verb, direction] = action.split(" ");
  const slid = verb === "slide" ? slide(before, direction) : null;
  paint(copy, after);
  if (slid) animateSlide(copy, { before, destinations: slid.destinations });
  after.forEach((value, cell) => {
    if (value !== (slid?.cells ?? before)[cell]) animateNewTile(copy, cell, slid ? 0 : undefined);
  });
  for (const animation of copy.getAnimations({ subtree: true })) animation.playbackRate *= PACE;
}
