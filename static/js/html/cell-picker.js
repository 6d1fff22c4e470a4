// Lets a player pick a cell of a board: with a tap, or with the arrow keys and Enter or Space.

/**
 * @typedef {object} Picking
 * @property {(cell: number) => void} onPick
 * @property {(cell: number, key: string) => boolean} [onKey] Says whether it has used the key.
 */

/** @type {Record<string, [rows: number, columns: number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };

export class CellPicker {
  #board;
  #picking;
  /** @type {AbortController | undefined} */
  #listening;

  /**
   * @param {HTMLElement} board
   * @param {Picking} picking
   */
  constructor(board, picking) {
    this.#board = board;
    this.#picking = picking;
  }

  get isOn() {
    return !!this.#listening;
  }

  /** Call it again after the board's cells have been replaced. */
  start(first = 0) {
    this.stop();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#board.addEventListener("click", (event) => this.#onClick(event), { signal });
    this.#board.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#board.setAttribute("role", "grid");
    this.#cells.forEach((cell, index) => {
      cell.setAttribute("role", "gridcell");
      cell.tabIndex = index === first ? 0 : -1;
    });
  }

  stop() {
    if (!this.#listening) return;
    this.#listening.abort();
    this.#listening = undefined;
    this.#board.setAttribute("role", "table");
    for (const cell of this.#cells) {
      cell.setAttribute("role", "cell");
      cell.removeAttribute("tabindex");
    }
  }

  /** Without a cell, the focus returns to the one that had it last. */
  focus(wanted = this.#cells.findIndex((cell) => cell.tabIndex === 0)) {
    this.#cells.forEach((cell, index) => {
      cell.tabIndex = index === wanted ? 0 : -1;
    });
    this.#cells[wanted].focus({ preventScroll: true });
  }

  get #cells() {
    return /** @type {HTMLElement[]} */ ([...this.#board.querySelectorAll(".cell")]);
  }

  /** @param {Event} event */
  #cellOf({ target }) {
    return this.#cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const cell = this.#cellOf(event);
    if (cell < 0) return;
    this.focus(cell);
    this.#picking.onPick(cell);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [cell, { key }] = [this.#cellOf(event), event];
    if (cell < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.#picking.onKey?.(cell, key)) {
      if (key in STEPS) this.focus(this.#neighbour(cell, STEPS[key]));
      else if (key === "Enter" || key === " ") this.#picking.onPick(cell);
      else return;
    }
    event.preventDefault();
  }

  /**
   * @param {number} cell
   * @param {[number, number]} step
   */
  #neighbour(cell, [rows, columns]) {
    const side = Math.sqrt(this.#cells.length);
    const [row, column] = [Math.floor(cell / side) + rows, (cell % side) + columns];
    return Math.min(row, column) < 0 || Math.max(row, column) >= side ? cell : row * side + column;
  }
}
