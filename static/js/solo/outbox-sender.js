// Sends the moves that are waiting in this browser for games that this page doesn't show.
// site.js loads it only when there are some.

import { advance, readTiles, stateOf } from "../rules/rules.js";
import { inBrowser, mayBelong, Outbox, readReply, readRun } from "./outbox.js";
import { redrawProgressParts } from "./progress-parts.js";

/**
 * @typedef {(url: string, options?: object) => Promise<Response>} Request
 * @typedef {import("./outbox.js").Reply} Reply
 * @typedef {import("./outbox.js").StoredLine} StoredLine
 * @typedef {{player: string, words: Record<"saved" | "refused" | "movedOn", string>}} Session
 * @typedef {{isSaved: boolean, mayPass: boolean, reasons: Set<string>}} Outcome
 */

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;

let isSending = false;
let pauseMs = FIRST_PAUSE_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

/**
 * Send every waiting line, and try again later for as long as the server can't be reached.
 *
 * @param {Request} request site.js's own.
 */
export async function sendWaitingMoves(request) {
  if (isSending || !waitingLines().length) return;
  isSending = true;
  clearTimeout(retryTimer);
  /** @type {Outcome} */
  const outcome = { isSaved: false, mayPass: false, reasons: new Set() };
  try {
    /** @type {Session} */
    const session = await (await request("/play/waiting/")).json();
    // Send one at a time, since a visitor's first post creates the guest that the next one needs.
    for (const line of waitingLines()) {
      const isLoggedOut = line.run.player && !session.player;
      if (!isLoggedOut) await sendLine(line, session, request, outcome);
    }
    await report(outcome, session, request);
  } catch {
    outcome.mayPass = true;
  }
  isSending = false;
  if (outcome.mayPass) retryTimer = setTimeout(sendWaitingMoves, pauseMs, request);
  pauseMs = outcome.mayPass ? Math.min(2 * pauseMs, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
}

/** The stored lines, without those that a board on this page sends for itself. */
function waitingLines() {
  const slot = document.getElementById("controls")?.dataset.slot;
  const shown = document.querySelector("#game [name=run]") && readRun(document, readTiles);
  return inBrowser.store.all().filter((line) => {
    const isOnPage = line.slot === slot && line.run.id === shown?.id && mayBelong(line.run, shown);
    return !isOnPage;
  });
}

/**
 * Resolves once the line has been saved or refused, or a post has failed.
 *
 * @param {StoredLine} line
 * @param {Session} session
 * @param {Request} request
 * @param {Outcome} outcome
 * @returns {Promise<void>}
 */
function sendLine(line, { player, words }, request, outcome) {
  /** @param {import("./outbox.js").Fields} fields */
  async function post(fields) {
    const { retryMs, ...reply } = await fetchReply(request, fields);
    if (retryMs) outcome.mayPass = true;
    if (reply.run && !reply.notice) outcome.isSaved = true;
    return reply;
  }

  /** @param {Reply} [reply] */
  function reject(reply) {
    if (reply?.isSetAside) return;
    // The next person at this browser isn't told about someone else's game.
    if (reply?.refusal === "not_yours" && line.run.player !== player) return;
    // A race's page has its own count of the moves that came too late.
    if (reply?.refusal === "time_up" && line.slot.startsWith("/races/") && isRacePage()) return;
    if (reply?.refusal) outcome.reasons.add(reply.notice);
    else if (reply?.notice) outcome.reasons.add(words.movedOn);
  }

  return new Promise((resolve) => {
    const update = () => (outbox.isHalted || !outbox.pending.length) && resolve();
    /** @type {Outbox} */
    const outbox = new Outbox(line.slot, line.run, {
      ...inBrowser,
      rules: { advance, stateOf },
      transport: { post, latest: async () => ({ notice: "" }) },
      view: { swap() {}, update, reject, rejectStored: () => outcome.reasons.add(words.movedOn) },
    });
    outbox.restore(false);
    update();
  });
}

const isRacePage = () => location.pathname.startsWith("/races/");

/**
 * @param {Request} request
 * @param {import("./outbox.js").Fields} fields
 * @returns {Promise<Reply>}
 */
async function fetchReply(request, fields) {
  try {
    const body = new URLSearchParams(fields);
    const headers = { "HX-Request": "true" };
    const response = await request("/play/", { method: "POST", body, headers });
    const header = (/** @type {string} */ name) => response.headers.get(name);
    return readReply({ status: response.status, header, text: await response.text() }, readTiles);
  } catch {
    return { notice: "", retryMs: FIRST_PAUSE_MS };
  }
}

/**
 * @param {Outcome} outcome
 * @param {Session} session
 * @param {Request} request
 */
async function report({ isSaved, reasons }, { words }, request) {
  for (const reason of reasons) showBanner(words.refused.replace("{reason}", () => reason));
  if (!isSaved) return;
  document.dispatchEvent(new Event("outbox:sent"));
  const isRedrawn = await redrawProgressParts(request);
  if (isRedrawn && !reasons.size) showBanner(words.saved);
}

/** @param {string} text */
function showBanner(text) {
  const banner = document.createElement("p");
  banner.className = "banner";
  banner.setAttribute("role", "alert");
  banner.textContent = text;
  document.getElementById("main")?.prepend(banner);
}
