// Sets up a board by tapping or typing. The template tag `board_editor` draws its controls.

import { numbers, paint } from "./board.js";
import { CellPicker } from "./cell-picker.js";

const EMPTYING_KEYS = ["0", ".", "-", "Backspace", "Delete"];

export class BoardEditor {
  #controls;
  #board;
  #onChange;
  #picker;
  /** The digits typed so far in the cell that has the focus. */
  #typed = "";

  /**
   * @param {HTMLElement} controls
   * @param {HTMLElement} board Its `data-cells` holds the position.
   * @param {(cells: number[]) => void} onChange Called once the board shows an edit.
   */
  constructor(controls, board, onChange) {
    this.#controls = controls;
    this.#board = board;
    this.#onChange = onChange;
    this.#picker = new CellPicker(board, {
      onPick: (cell) => this.#put(cell, this.#cells[cell] === this.#tile ? 0 : this.#tile),
      onKey: (cell, key) => this.#type(cell, key),
    });
    board.addEventListener("focusin", () => {
      this.#typed = "";
    });
    for (const button of controls.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        const side = Number(button.dataset.side);
        this.#change(side ? resized(this.#cells, side) : this.#cells.fill(0));
      });
    }
  }

  get isOpen() {
    return this.#picker.isOn;
  }

  open() {
    this.#picker.start();
    this.#board.setAttribute("aria-describedby", "editor-keys");
  }

  close() {
    this.#picker.stop();
    this.#board.removeAttribute("aria-describedby");
  }

  focus() {
    this.#picker.focus();
  }

  /**
   * Draw a position of any size, whether the editor is open or not.
   *
   * @param {number[]} cells
   */
  show(cells) {
    if (cells.length !== this.#cells.length) {
      const rows = this.#controls.querySelector(`[data-cell-count="${cells.length}"]`);
      this.#board.innerHTML = /** @type {Element} */ (rows).innerHTML;
      if (this.isOpen) this.#picker.start();
    }
    for (const button of this.#controls.querySelectorAll("[data-side]")) {
      const side = Number(button.getAttribute("data-side"));
      button.setAttribute("aria-pressed", `${side ** 2 === cells.length}`);
    }
    this.#board.dataset.cells = `${cells}`;
    paint(this.#board, cells, undefined);
  }

  /** @returns {number[]} */
  get #cells() {
    return numbers(this.#board.dataset.cells);
  }

  get #palette() {
    return [...this.#controls.querySelectorAll("input")];
  }

  get #tile() {
    return Number(this.#palette.find((choice) => choice.checked)?.value);
  }

  /**
   * @param {number} cell
   * @param {string} key
   */
  #type(cell, key) {
    const tiles = this.#palette.map((choice) => choice.value).filter(Number);
    // A digit goes on with the number in hand if it can, and otherwise starts another.
    const digits = [this.#typed + key, key].find((start) => tiles.some((t) => t.startsWith(start)));
    if (digits) {
      this.#typed = digits;
      if (tiles.includes(digits)) this.#put(cell, Number(digits));
    } else if (EMPTYING_KEYS.includes(key)) {
      this.#typed = "0";
      this.#put(cell, 0);
    } else if (key === "," || (this.#typed && (key === " " || key === "Enter"))) {
      this.#picker.focus((cell + 1) % this.#cells.length);
    } else return false;
    return true;
  }

  /**
   * @param {number} cell
   * @param {number} value
   */
  #put(cell, value) {
    this.#change(this.#cells.fill(value, cell, cell + 1));
  }

  /** @param {number[]} cells */
  #change(cells) {
    if (`${cells}` === this.#board.dataset.cells) return;
    this.show(cells);
    this.#onChange(cells);
  }
}

/**
 * Tiles keep their rows and columns, as far as the new board has them.
 *
 * @param {number[]} cells
 * @param {number} side
 */
function resized(cells, side) {
  const oldSide = Math.sqrt(cells.length);
  return Array.from({ length: side ** 2 }, (_, cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    return Math.max(row, column) < oldSide ? cells[row * oldSide + column] : 0;
  });
}
