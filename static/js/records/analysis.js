// The analysis board. Moves and edits are drawn at once, and the server is asked for its opinion.

import { isForGame, newScreen, say, shortcutOf } from "../config/site.js";
import { animateNewTile, animateSlide, numbers, onDirection, shake } from "../html/board.js";
import { BoardEditor } from "../html/board-editor.js";
import { CellPicker } from "../html/cell-picker.js";
import { slide } from "../rules/rules.js";
import { addressOf, byId, speak } from "./analysis/elements.js";
import { Line } from "./analysis/line.js";
import { weigh } from "./analysis/opinion.js";
import { onPaste } from "./analysis/pasting.js";

const CHANCE_OF_FOUR = 0.1;

const [area, board] = [byId("analysis"), byId("board")];
const stage = /** @type {HTMLElement} */ (board.parentElement);
const line = new Line(numbers(board.dataset.cells));
const editor = new BoardEditor(byId("editor"), board, goTo);
const placer = new CellPicker(board, {
  onPick(cell) {
    const chosen = /** @type {HTMLInputElement} */ (byId("placing").querySelector(":checked"));
    place(cell, Number(chosen.value));
  },
  onKey(cell, key) {
    const isTile = key === "2" || key === "4";
    if (isTile) place(cell, Number(key));
    return isTile;
  },
});

/** @type {number[] | undefined} The board after a slide, until it has its new tile. */
let slid;

function updateControls() {
  byId("back").setAttribute("aria-disabled", `${!slid && !line.canStep(-1)}`);
  byId("forward").setAttribute("aria-disabled", `${!!slid || !line.canStep(1)}`);
  byId("share").dataset.share = addressOf(line.cells);
  byId("set-up").setAttribute("aria-expanded", `${editor.isOpen}`);
  byId("editor").hidden = !editor.isOpen;
  byId("placing").hidden = !placer.isOn;
  stage.classList.toggle("swipe", !editor.isOpen && !placer.isOn);
}

function showPosition() {
  const losesFocus = placer.isOn && document.activeElement?.closest("#board, #placing");
  slid = undefined;
  placer.stop();
  editor.show(line.cells);
  updateControls();
  if (losesFocus) byId("back").focus({ preventScroll: true });
  weigh(line.cells);
}

/** @param {number[]} cells */
function goTo(cells) {
  line.add(cells);
  showPosition();
}

/** @param {number} by */
function step(by) {
  if (slid ? by > 0 : !line.canStep(by)) return;
  if (!slid) line.step(by);
  showPosition();
}

/** @param {string} direction */
function play(direction) {
  const before = line.cells;
  const { cells, destinations, moved } = slide(before, direction);
  if (!moved) return shake(board, direction);
  editor.close();
  slid = cells;
  const isChosen = byId("choose").getAttribute("aria-pressed") === "true";
  if (isChosen) awaitTile(cells);
  else roll(0);
  animateSlide(board, { before, destinations });
}

/** @param {number[]} cells */
function awaitTile(cells) {
  editor.show(cells);
  weigh();
  newScreen(); // The end of a drag must not pick a cell.
  placer.start(cells.indexOf(0));
  placer.focus();
  updateControls();
  speak(byId("placing-title").textContent ?? "");
}

/** @param {number} [sinceSlideMs] */
function roll(sinceSlideMs) {
  const empty = (slid ?? []).flatMap((value, cell) => (value ? [] : cell));
  const cell = empty[Math.floor(Math.random() * empty.length)];
  place(cell, Math.random() < CHANCE_OF_FOUR ? 4 : 2, sinceSlideMs);
}

/**
 * @param {number} cell
 * @param {number} value
 * @param {number} [sinceSlideMs]
 */
function place(cell, value, sinceSlideMs) {
  if (!slid || slid[cell]) return;
  goTo(slid.fill(value, cell, cell + 1));
  animateNewTile(board, cell, sinceSlideMs);
  const label = board.querySelectorAll(".cell")[cell].getAttribute("aria-label");
  speak(say("new-tile", { cell: label }));
}

function openOrCloseEditor() {
  if (slid) showPosition();
  if (editor.isOpen) {
    editor.close();
    byId("set-up").focus({ preventScroll: true });
  } else {
    editor.open();
    editor.focus();
  }
  updateControls();
}

onDirection(area, (/** @type {string} */ direction) => {
  if (editor.isOpen) editor.focus();
  else if (placer.isOn) placer.focus();
  else play(direction);
});

onPaste(
  () => line.cells,
  (cells) => {
    editor.close();
    goTo(cells);
  },
);

byId("back").addEventListener("click", () => step(-1));
byId("forward").addEventListener("click", () => step(1));
byId("set-up").addEventListener("click", openOrCloseEditor);
byId("roll").addEventListener("click", () => roll());

byId("retry").addEventListener("click", (event) => {
  event.preventDefault();
  weigh(line.cells);
});

byId("new-tiles").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  for (const button of byId("new-tiles").children) {
    button.setAttribute("aria-pressed", `${button === target}`);
  }
  if (slid && target.id !== "choose") roll();
});

// A move's whole row is its button.
byId("opinion").addEventListener("click", (event) => {
  const row = /** @type {Element} */ (event.target).closest("tbody tr");
  const button = row?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  play(button.value);
});

document.addEventListener("keydown", (event) => {
  const key = shortcutOf(event);
  if (event.defaultPrevented || !isForGame(event)) return;
  if (key === "Escape" && slid) step(-1);
  else if (key === "Escape" && editor.isOpen) openOrCloseEditor();
  else if (/^[a-z]$/.test(key) && !(event.repeat && key === "e")) {
    const button = area.querySelector(`[aria-keyshortcuts=${key.toUpperCase()}]`);
    if (button instanceof HTMLElement) button.click();
  }
});

if (byId("opinion").dataset.state === "empty") editor.open();
if (byId("opinion").dataset.state === "unweighed") weigh(line.cells);
updateControls();
