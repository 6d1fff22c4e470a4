// What appears over the table by itself or on request: questions and the end screen.

import { table } from "./match-snapshot.js";
import { newScreen } from "../config/site.js";

const REACTION_MS = 600;

let timer;

/**
 * The end screen comes unasked, so even a tap that begins on it may have been aimed at what it has
 * replaced. Let nothing be clicked until it has been seen, and that tapping has stopped.
 */
function holdBackTaps() {
  document.body.classList.add("just-changed");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("just-changed"), REACTION_MS);
}

addEventListener("pointerdown", () => document.body.matches(".just-changed") && holdBackTaps());

/** Open a dialog, and resolve to whether the player said yes. */
export function ask(id) {
  const dialog = document.getElementById(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

const rematchButtons = () => document.getElementById("rematch-buttons")?.textContent;
let lastButtons = rematchButtons();

/** Call after each snapshot of a match that is over. */
export function showEnding(isNew) {
  if (isNew || rematchButtons() !== lastButtons) {
    newScreen();
    holdBackTaps();
  }
  lastButtons = rematchButtons();
  if (!isNew) return;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  scrollTo(0, 0);
  table.querySelector("#ending h2").focus({ preventScroll: true });
}
