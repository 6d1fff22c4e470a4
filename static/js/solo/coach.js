// "Ask the coach". A solo page loads this at the first question.

import { notify, request, say } from "../config/site.js";
import { readTiles, stateOf } from "../rules/rules.js";
import { fieldsOf, readRun } from "./outbox.js";
import { soloScreen } from "./solo.js";

/**
 * @typedef {object} Answer It has a dialog to show first, or advice, or neither after a failure.
 * @property {string} [dialog]
 * @property {string} [direction]
 * @property {string} [words]
 * @property {string} [board] The partial, which shows what the advice has cost.
 */

/** Longer than the server waits for a search, since an answer that is lost has still been paid for. */
const LONGEST_WAIT_MS = 20_000;

const controls = /** @type {HTMLFormElement} */ (document.getElementById("controls"));
const parse = (/** @type {string} */ html) => new DOMParser().parseFromString(html, "text/html");

let openQuestions = 0;

/** @param {AbortSignal} signal Aborted once the board has changed, or the advice is dismissed. */
export async function askCoach(signal) {
  markBusy(1);
  try {
    await ask(signal, false);
  } finally {
    markBusy(-1);
  }
}

/** @param {number} change */
function markBusy(change) {
  openQuestions += change;
  document.getElementById("coach")?.setAttribute("aria-busy", `${openQuestions > 0}`);
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} isAgreed
 * @returns {Promise<void>}
 */
async function ask(signal, isAgreed) {
  const outbox = await settledOutbox();
  if (signal.aborted || stateOf(soloScreen.game.shown) !== "playing") return;
  if (!outbox) return notify(say("coach-offline"));

  const { run } = outbox.line;
  // Advice saves a new run, after which its ticket would be refused. So keys wait for the run's id.
  if (!run.id) outbox.isChecking = true;
  const answer = await post({ ...fieldsOf(run), agreed: isAgreed ? "1" : "" }, signal);
  if (!run.id) outbox.isChecking = false;

  const isSameBoard = soloScreen.game === outbox && outbox.shown === run;
  if (isSameBoard && answer.board) showMarkedRun(answer.board);
  soloScreen.view.update();
  if (!isSameBoard || signal.aborted) return;
  if (answer.direction) soloScreen.showAdvice(answer.direction, answer.words);
  if (answer.dialog && (await agrees(answer.dialog))) await ask(signal, true);
}

/** The outbox, once the server has the board that is on screen. Nothing, if it is out of reach. */
async function settledOutbox() {
  for (;;) {
    const { game } = soloScreen;
    // A game that the browser plays by itself has no line.
    if (!game.line || game.failure) return;
    if (!game.pending.length && !game.isChecking) return game;
    await new Promise((resolve) =>
      document.addEventListener("solo:shown", resolve, { once: true }),
    );
  }
}

/**
 * @param {Record<string, string>} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
async function post(fields, signal) {
  try {
    const reply = await request(`${controls.action}coach/`, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(LONGEST_WAIT_MS),
    });
    const redirect = reply.headers.get("HX-Redirect");
    if (redirect) location.assign(redirect);
    else if (reply.ok) return await reply.json();
    // The run has moved on. Waking fetches its board, but not while this question holds the keys.
    else if (reply.status === 409) setTimeout(() => signal.aborted || soloScreen.game.wake());
    else notify(await reasonIn(reply));
  } catch {
    notify(say("coach-offline"));
  }
  return {};
}

/**
 * Anything but plain text is a proxy's page, not for players.
 *
 * @param {Response} reply
 */
async function reasonIn(reply) {
  const isSentence = reply.headers.get("Content-Type")?.startsWith("text/plain");
  return (isSentence && (await reply.text())) || say("unreachable");
}

/** @param {string} html */
function showMarkedRun(html) {
  soloScreen.game = soloScreen.openOutbox(readRun(parse(html), readTiles));
  soloScreen.view.swap(html, true);
}

/** @param {string} html */
async function agrees(html) {
  const dialog = /** @type {HTMLDialogElement} */ (parse(html).querySelector("dialog"));
  document.getElementById("later-styles")?.removeAttribute("disabled");
  document.getElementById("narrator")?.after(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "agreed";
}
