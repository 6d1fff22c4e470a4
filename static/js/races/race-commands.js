// The host's buttons. The socket brings what they change.

import { newScreen, notify, request, say } from "../config/site.js";
import { announce } from "./race-clock.js";

const UNDO_MS = 10_000;

/** @type {number | undefined} */
let undoTimer;

export function sendCommands() {
  const form = document.querySelector("form#commands");
  if (!(form instanceof HTMLFormElement)) return;

  // The first click of a double click changes the buttons, so the second would hit another one.
  document.addEventListener("click", (event) => {
    const isCommand = event.target instanceof Element && event.target.closest("[form=commands]");
    if (event.detail > 1 && isCommand) event.preventDefault();
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    const isByKeyboard = button.matches(":focus-visible");
    if (!(await send(form.action, button))) return;
    if (button.name === "remove") offerUndo(button, isByKeyboard);
    if (button.name === "let_in" && button.value === undoButton().value) removal().hidden = true;
  });
}

/**
 * Whether the command was carried out. If not, the page has said why.
 *
 * @param {string} address
 * @param {HTMLButtonElement} button
 */
async function send(address, { name, value }) {
  const body = new URLSearchParams({ [name]: value });
  const options = { method: "POST", body, headers: { "HX-Request": "true" } };
  const reply = await request(address, options).catch(() => null);
  if (reply?.ok) return true;
  const isSentence = reply?.headers.get("Content-Type")?.startsWith("text/plain");
  notify(reply && isSentence ? await reply.text() : say("unreachable"));
  return false;
}

const removal = () => /** @type {HTMLElement} */ (document.getElementById("removal"));
const undoButton = () => /** @type {HTMLButtonElement} */ (removal().querySelector("button"));

/**
 * @param {HTMLButtonElement} removeButton
 * @param {boolean} isByKeyboard The focus was on a line that is going, so it moves to Undo.
 */
function offerUndo(removeButton, isByKeyboard) {
  const notice = removal();
  notice.querySelector("bdi")?.replaceChildren(removeButton.dataset.name ?? "");
  undoButton().value = removeButton.value;
  notice.hidden = false;
  announce(notice.querySelector("span")?.textContent);
  if (isByKeyboard) {
    newScreen();
    undoButton().focus();
  }
  hideLater();
}

/** A racer may be removed for a rude name, so the notice doesn't stay long on the projector. */
function hideLater() {
  clearTimeout(undoTimer);
  undoTimer = setTimeout(() => {
    if (removal().querySelector(":hover, :focus-visible")) hideLater();
    else removal().hidden = true;
  }, UNDO_MS);
}
