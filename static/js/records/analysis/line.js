// The positions that the board has shown, to go back and forward through. The browser's history
// has one entry for them all, so its own Back button leaves the page.

import { addressOf } from "./elements.js";

const MOST_POSITIONS = 2000;
/** Browsers refuse a flood of changes to the address. */
const SAVE_EVERY_MS = 350;

export class Line {
  /** @type {number[][]} */
  #positions;
  #index;
  #savedAt = 0;
  #timer = 0;

  /** @param {number[]} cells The position that the page came with. */
  constructor(cells) {
    const { positions, index } = history.state ?? {};
    const isReload = `${positions?.[index]}` === `${cells}`;
    this.#positions = isReload ? positions : [cells];
    this.#index = isReload ? Number(index) : 0;
  }

  get cells() {
    return this.#positions[this.#index];
  }

  /** @param {number} by */
  canStep(by) {
    return this.#index + by in this.#positions;
  }

  /** @param {number} by */
  step(by) {
    this.#index += by;
    this.#save();
  }

  /**
   * This takes the place of whatever followed the current position.
   *
   * @param {number[]} cells
   */
  add(cells) {
    this.#positions = [...this.#positions.slice(0, this.#index + 1), cells].slice(-MOST_POSITIONS);
    this.#index = this.#positions.length - 1;
    this.#save();
  }

  #save() {
    clearTimeout(this.#timer);
    const wait = this.#savedAt + SAVE_EVERY_MS - Date.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#save(), wait);
      return;
    }
    this.#savedAt = Date.now();
    const state = { positions: this.#positions, index: this.#index };
    history.replaceState(state, "", addressOf(this.cells));
  }
}
