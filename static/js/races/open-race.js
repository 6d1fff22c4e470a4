// What only an open race's page does: see results as they arrive, and finish an attempt early.

import { request } from "../config/site.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const countResults = () => document.querySelectorAll("#standings [data-open=replay]").length;
let resultsSeen = countResults();

/** Otherwise the inbox would list a result that the racer has watched come in. */
function markSeen() {
  if (document.hidden || countResults() === resultsSeen) return;
  resultsSeen = countResults();
  request(`${location.pathname}?seen`).catch(() => {});
}

new MutationObserver(markSeen).observe(find("#series"), { childList: true, subtree: true });
document.addEventListener("visibilitychange", markSeen);

// "Finish" waits for the moves that are still on their way, or it would overtake them.
const finish = /** @type {HTMLButtonElement} */ (find("#finish"));
let hasUnsavedMoves = false;

finish.addEventListener("click", (event) => {
  if (!hasUnsavedMoves) return;
  event.preventDefault();
  finish.disabled = true;
});

document.addEventListener("solo:shown", (event) => {
  const shown = /** @type {CustomEvent<{moves: number}>} */ (event).detail;
  hasUnsavedMoves = shown.moves > Number(find("#board").dataset.moves);
  if (finish.disabled && !hasUnsavedMoves) {
    finish.disabled = false;
    finish.click();
  }
});

find("#finish-dialog").addEventListener("close", () => {
  finish.disabled = false;
});
