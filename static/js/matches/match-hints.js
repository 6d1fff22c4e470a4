// Hints in practice. One step shows at a time, and the next comes when the player has taken it.

import { board, scriptData, seat, table } from "./match-snapshot.js";

const button = document.getElementById("ask-hint");
const text = document.getElementById("hint-step");

let steps = [];
let version;

const versionNow = () => Number(board.dataset.version);
// A swap names its two cells in either order.
const isSame = (one, other) => `${one.split(" ").sort()}` === `${other.split(" ").sort()}`;

/** `ask()` requests a hint, and `standsFor` is the game's hook of that name. */
export function hints(ask, standsFor) {
  function follow() {
    const { by, last, running } = scriptData();
    const [{ action }] = steps;
    const isTaken = by === seat && (isSame(action, last) || standsFor?.(action, last));
    steps = isTaken && running === seat ? steps.slice(1) : [];
    version = versionNow();
    // A plan stops short of what the player can't know yet, such as a card still to be drawn.
    if (isTaken && running === seat && !steps.length) ask();
  }

  function refresh() {
    if (!button) return;
    if (steps.length && version !== versionNow()) follow();
    button.setAttribute("aria-disabled", board.dataset.turn !== "you");
    show(steps[0]);
  }

  return {
    refresh,
    receive(hint) {
      // The player may have gone on without waiting.
      if (hint.version !== versionNow()) return;
      ({ steps, version } = hint);
      refresh();
    },
  };
}

function show(step) {
  if (text.textContent !== (step?.text ?? "")) text.textContent = step?.text ?? "";
  table.classList.toggle("has-hint", Boolean(step));
  for (const marked of table.querySelectorAll("[data-hinted]")) delete marked.dataset.hinted;
  if (!step) return;
  const cells = board.querySelectorAll(".cell");
  for (const element of [table.querySelector(step.control), ...step.cells.map((cell) => cells[cell])]) {
    element?.setAttribute("data-hinted", "");
  }
}
