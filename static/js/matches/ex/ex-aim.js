// Picking a card's cells on the board. The card lists where it may go.

import { board, table } from "../match-snapshot.js";
import { notify, say } from "../../config/site.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const line = document.getElementById("instruction");
const cancel = document.getElementById("cancel");
const cells = [...board.querySelectorAll(".cell")];

let aim; // { card, play, first }

export const isAiming = () => Boolean(aim);

/** Start to aim a card, or put it back. `play(action)` is called once its cells are picked. */
export function aimAt(card, play, byKey) {
  const isSame = aim?.card === card;
  stopAiming();
  if (isSame) return;
  aim = { card, play };
  table.classList.toggle("by-key", byKey);
  showAim(true);
  if (byKey) board.querySelector(".target")?.focus();
}

export function stopAiming() {
  if (!aim) return;
  if (board.contains(document.activeElement)) aim.card.focus({ preventScroll: true });
  aim.card.ariaPressed = null;
  aim = undefined;
  showAim();
}

/** The cells that may be picked next, each with the action that it would complete, if any. */
function choices() {
  const { aims, action } = aim.card.dataset;
  const found = new Map();
  for (const text of aims ? aims.split(",") : []) {
    const named = text.split(" ").map(Number);
    if (aim.first !== undefined && !named.includes(aim.first)) continue;
    for (const cell of named) {
      const completes = named.length === 1 || (aim.first !== undefined && cell !== aim.first);
      found.set(cell, completes ? `${action} ${text}` : undefined);
    }
  }
  return found;
}

export function pickCell(cell) {
  const open = choices();
  if (!open.has(cell)) return;
  const { play } = aim;
  if (open.get(cell)) {
    stopAiming();
    play(open.get(cell));
  } else {
    aim.first = aim.first === cell ? undefined : cell;
    showAim(true);
  }
}

/** Move the focus to the nearest lit cell in an arrow's direction. */
export function moveAim(key) {
  const from = Number(document.activeElement.dataset.cell);
  if (Number.isNaN(from)) return board.querySelector(".target")?.focus();
  const [down, right] = STEPS[key];
  const distance = (cell) => {
    const [rows, columns] = [Math.floor(cell / 3) - Math.floor(from / 3), (cell % 3) - (from % 3)];
    const ahead = rows * down + columns * right;
    return ahead > 0 ? ahead + 3 * Math.abs(rows * right + columns * down) : Infinity;
  };
  const [nearest] = [...choices().keys()].filter((cell) => distance(cell) < Infinity).sort((a, b) => distance(a) - distance(b));
  cells[nearest]?.querySelector(".target").focus();
}

/** A lit cell, which shows the key that picks it. */
function newTarget(index) {
  const target = Object.assign(document.createElement("button"), { type: "button", className: "target" });
  target.dataset.cell = index;
  target.setAttribute("aria-keyshortcuts", index + 1);
  target.append(Object.assign(document.createElement("kbd"), { textContent: index + 1, ariaHidden: "true" }));
  return target;
}

/** Light the cells. While actions are under way, a card that can't be played yet may soon be. */
export function showAim(isBusy) {
  if (aim && (!aim.card.isConnected || (aim.card.ariaDisabled && !isBusy))) {
    if (aim.card.isConnected && board.dataset.turn === "you") notify(aim.card.title);
    return stopAiming();
  }
  const open = aim ? choices() : new Map();
  cells.forEach((cell, index) => {
    let target = cell.querySelector(".target");
    if (!open.has(index)) return target?.remove();
    target ??= cell.appendChild(newTarget(index));
    target.ariaLabel = cell.ariaLabel;
    target.ariaPressed = aim.card.dataset.target === "pair" ? aim.first === index : null;
    if (open.get(index)) target.dataset.action = open.get(index);
    else delete target.dataset.action;
  });
  if (aim) aim.card.ariaPressed = true;
  const wanted = aim?.first === undefined ? aim?.card.dataset.target : "second";
  const text = aim ? say(`aim-${wanted}`, { card: aim.card.querySelector("b").textContent }) : "";
  if (line.textContent !== text) line.textContent = text;
  cancel.hidden = !aim;
}
