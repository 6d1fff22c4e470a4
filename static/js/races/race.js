// The page of a series, for its host and its racers. The socket brings each part as it changes,
// and at the start a racer's board, which solo.js then plays as it does any other.

import { newScreen, say } from "../config/site.js";
import { morph } from "../html/morph.js";
import { connect, keepAwake } from "../realtime/socket.js";
import { announce, setClock, setConnected } from "./race-clock.js";
import { sendCommands } from "./race-commands.js";
import { rememberShownMoves } from "./race-late-moves.js";
import { keepingHeldListStill, keepLines, markOwnLines, showLines } from "./race-lists.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const series = find("#series");
const isOpenRace = series.classList.contains("open-race");
/** How long a locked board stays on show before an open race's table takes its place. */
const LAST_LOOK_MS = 1500;

let phase = series.dataset.phase;
/** The entry whose board this page plays. It never plays a second. */
let ownEntry = series.dataset.entry;
let isLeaving = false;

function reload() {
  if (!isLeaving) location.reload();
  isLeaving = true;
}

/** @param {DocumentFragment} message */
function showChanges(message) {
  if (isLeaving) return;
  for (const piece of [...message.children]) {
    if (!(piece instanceof HTMLTemplateElement)) showPart(piece);
    else if (piece.dataset.lines) showLines(piece);
    else if (!ownEntry) deal(piece);
  }
}

/** @param {Element} part */
function showPart(part) {
  const old = find(`#${part.id}`);
  if (old.querySelector("#removed[open]")) part.querySelector("#removed")?.setAttribute("open", "");
  keepLines(old, part);
  if (old.localName === part.localName) morph(old, part);
  else old.replaceWith(part);
}

/** @param {HTMLTemplateElement} board */
function deal(board) {
  ownEntry = board.dataset.entry;
  find("#controls").dataset.slot = board.dataset.slot;
  find("#game").replaceWith(board.content);
  for (const part of document.querySelectorAll("#lead, #field, #footer")) part.replaceChildren();
  play();
}

/** The board is shown only once solo.js has loaded, or a quick first key would be lost. */
async function play() {
  rememberShownMoves(`${ownEntry}`);
  await import(/** @type {HTMLLinkElement} */ (find("#solo-script")).href).catch(reload);
  series.hidden = true;
  find("#play").hidden = false;
  find("#play").classList.add("listening");
  scrollTo(0, 0);
}

/** @param {Record<string, any>} signal */
function onSignal(signal) {
  if (signal.type === "reload") return reload();
  if (signal.type !== "state" || isLeaving) return;
  // The race may have ended while the socket was down.
  if (ownEntry && ownEntry !== `${signal.entry}`) {
    if (!isOpenRace || signal.entry) return reload();
    ownEntry = undefined;
    setTimeout(showTable, LAST_LOOK_MS);
  }
  if (signal.phase !== phase) enter(signal.phase);
  setClock(signal);
}

/** If the board hasn't locked, the page is loaded again, to say whether any moves came too late. */
function showTable() {
  if (find("#board").dataset.state === "playing") return reload();
  find("#play").hidden = true;
  series.hidden = false;
  announce(find("#lead h1").textContent);
  scrollTo(0, 0);
  newScreen();
}

/** @param {string} next */
function enter(next) {
  if (isOpenRace) {
    // A racer's own clock starts in mid-play, so nothing on the screen may move.
    phase = next;
    series.dataset.phase = next;
    keepAwake(next === "running", { asksForTap: false });
    return;
  }
  if (next === "running" && phase === "countdown") announce(say("go"));
  if (next === "over") announce(find("#lead h1").textContent);
  phase = next;
  series.dataset.phase = next;
  scrollTo(0, 0);
  newScreen();
}

markOwnLines(document);
sendCommands();
// Even on the results of a race with a common start, a racer waits for the host's next one.
keepAwake(!isOpenRace || phase === "running", { asksForTap: !isOpenRace });
setClock({ phase, ms: Number(series.dataset.ms) });
if (ownEntry) play();
connect(`${series.dataset.socket}`, {
  onHtml: (message) => keepingHeldListStill(() => showChanges(message)),
  onSignal,
  onLink: setConnected,
  hasClock: true,
  needsPlayer: true,
  probe: `${location.pathname}?in`,
});
