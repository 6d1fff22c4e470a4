// What appears over the table by itself or on request: questions and the end screen.

import { table } from "./match-snapshot.js";

const SEEN_AFTER_MS = 600;

let timer;

/** Let nothing be clicked until new buttons have been seen, and tapping for the old has stopped. */
function holdBackTaps() {
  document.body.classList.add("just-changed");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("just-changed"), SEEN_AFTER_MS);
}

addEventListener("pointerdown", () => document.body.matches(".just-changed") && holdBackTaps());

/** Open a dialog, and resolve to whether the player said yes. */
export function ask(id) {
  const dialog = document.getElementById(id);
  dialog.returnValue = "";
  dialog.showModal();
  holdBackTaps();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

const rematchButtons = () => document.getElementById("rematch-buttons")?.textContent;
let lastButtons = rematchButtons();

/** Call after each snapshot of a match that is over. */
export function showEnding(isNew) {
  if (isNew || rematchButtons() !== lastButtons) holdBackTaps();
  lastButtons = rematchButtons();
  if (!isNew) return;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  scrollTo(0, 0);
  table.querySelector("#ending h2").focus({ preventScroll: true });
}
