// What appears over the table by itself or on request: questions and the end screen.

import { table } from "./match-snapshot.js";

const ENDING_MS = 600;
const QUESTION_MS = 300; // Long enough for the second half of a double tap.

let timer, heldFor;

/** Let nothing be clicked until new buttons have been seen, and tapping for the old has stopped. */
function holdBackTaps(ms) {
  heldFor = ms;
  document.body.classList.add("just-changed");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("just-changed"), ms);
}

addEventListener("pointerdown", () => document.body.matches(".just-changed") && holdBackTaps(heldFor));

/** Open a dialog, and resolve to whether the player said yes. */
export function ask(id) {
  const dialog = document.getElementById(id);
  dialog.returnValue = "";
  dialog.showModal();
  holdBackTaps(QUESTION_MS);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

const rematchButtons = () => document.getElementById("rematch-buttons")?.textContent;
let lastButtons = rematchButtons();

/** Call after each snapshot of a match that is over. */
export function showEnding(isNew) {
  if (isNew || rematchButtons() !== lastButtons) holdBackTaps(ENDING_MS);
  lastButtons = rematchButtons();
  if (!isNew) return;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  scrollTo(0, 0);
  table.querySelector("#ending h2").focus({ preventScroll: true });
}
