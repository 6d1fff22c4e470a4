// The solo screen. It shows each move at once, with the coming tiles that the server has named,
// and leaves it to the outbox to post. Where the two disagree, the server's board stands.

import { animateNewTile, animateSlide, onDirection, paint, shake } from "../html/board.js";
import { Outbox, htmxTransport, inBrowser, isMove, readRun } from "./outbox.js";
import { advance, hint, isLocked, progress, readTiles, stars, stateOf } from "../rules/rules.js";
import { formatNumber, holdReload, isForGame, isOtherRelease, newScreen, notify, onWake, request, say, setStatus, shortcutOf } from "../config/site.js";
import "./solo/later-styles.js";
import { takesSwipes } from "./solo/swipe-area.js";

const LONGEST_WAIT_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const FRAME_MS = 20;
const REACTION_MS = 400;

const plurals = new Intl.PluralRules(document.documentElement.lang);

const find = (selector) => document.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const board = () => find("#board");
const area = find("#play");
const controls = find("#controls");
const view = { swap, update, reject, rejectStored: () => notify(say("other-tab")) };
const openOutbox = (run) => new Outbox(controls.dataset.slot, run, {
  ...inBrowser,
  rules: { advance, stateOf },
  transport: htmxTransport(controls, { htmx: window.htmx, readTiles, isOtherRelease, say }),
  view,
});
let outbox = openOutbox(readRun(document, readTiles));

/** For coach.js, and for offline/board.js, which puts a game of its own in the outbox's place while the server is away. */
export const soloScreen = {
  view,
  openOutbox,
  showAdvice,
  get game() {
    return outbox;
  },
  set game(game) {
    outbox = game;
  },
};

let drawn = board().dataset.cells;
let slideWithoutTile; // A move whose new tile only the reply will tell.
let clock;
let keys = []; // Pressed, and waiting for a board or a tile.
let seenAt = 0; // When the player will have seen a board that took the place of theirs.
let asking; // Calls off the coach's answer.
let keyTimer;
let waitTimer;
let isWaiting = false; // The page has said that it waits for the server.

// The partial

/** Put a reply into the page. */
function swap(html, isSameBoard) {
  const rows = [...board().children];
  const marks = [[find(".gain"), "#score"], [find(".hint-arrow"), "#board"]].filter(([mark]) => mark);
  const times = marks.map(([mark]) => mark.getAnimations()[0]?.currentTime ?? 1e4);
  htmx.swap("#game", html, { swapStyle: "outerHTML", settleDelay: 0 });
  if (isSameBoard) {
    // What is on screen may be ahead of the reply, and in mid-animation.
    board().replaceChildren(...rows);
    marks.forEach(([mark, place], index) => {
      find(place).after(mark);
      for (const animation of mark.getAnimations()) animation.currentTime = times[index];
    });
  } else {
    drawn = board().dataset.cells;
  }
  if (!isSameBoard || find(".result")) startClock();
  if (find(".result, .lesson-result")) newScreen();
  // The address names an ended run, so that Back from a review shows its result.
  const { address } = find("#game").dataset;
  if (address || location.search) history.replaceState(null, "", address || location.pathname);
  isWaiting = false;
  waitTimer = clearTimeout(waitTimer);
}

function update(command) {
  const { shown } = outbox;
  const step = outbox.pending.some(isMove) ? null : slideWithoutTile;
  if (step) {
    const cell = shown.cells.findIndex((value, index) => value !== step.cells[index]);
    paint(board(), shown.cells, cell);
    drawn = shown.cells.join();
    slideWithoutTile = null;
    drawNewTile(step, cell, performance.now() - step.began);
  }
  draw();
  if (command) narrate(say(command));
  if (command === "restart") {
    dropMoves();
    newScreen();
  }
  takeKeySoon();
}

function reject(reply) {
  // Someone in the middle of play presses a key or two more before they notice.
  const wasPlaying = keys.length || (reply && !outbox.isChecking);
  if (wasPlaying) seenAt = performance.now() + REACTION_MS;
  keys = [];
  slideWithoutTile = null;
  find("dialog[open]")?.close();
  hideHint();
  newScreen();
  notify(reply?.notice || say("moved-on"));
}

// Drawing

function write(id, value) {
  const text = typeof value === "number" ? formatNumber(value) : value;
  const counter = document.getElementById(id);
  if (counter && counter.textContent !== text) counter.textContent = text;
}

function draw() {
  const { shown } = outbox;
  if (drawn !== shown.cells.join()) paint(board(), shown.cells);
  drawn = shown.cells.join();
  for (const part of area.querySelectorAll(".result, .show-board")) part.hidden = stateOf(shown) === "playing";
  if (shown.goal) drawGoal(shown);
  else drawScores(shown);
  find("#undo")?.setAttribute("aria-disabled", !shown.moves);
  drawConnection();
  document.dispatchEvent(new CustomEvent("solo:shown", { detail: shown }));
}

function drawScores(run) {
  write("score", run.score);
  write("best", Math.max(board().dataset.otherBest, run.counts ? run.score : 0));
  write("moves", run.moves);
  drawClock();
}

function drawGoal(run) {
  const left = run.limit - run.moves;
  const reached = Math.min(progress(run), run.goal.target);
  find(".goal progress").value = reached;
  write("reached", `${reached}`);
  write("moves-left", `${left}`);
  if (stateOf(run) !== "playing" || !find("#spare")) return;
  const inReach = stars(run, left - 1);
  const spare = left - [0, 0, run.twoStars, run.threeStars][inReach];
  const form = [1, 2].find((count) => plurals.select(count) === plurals.select(spare)) ?? 5;
  write("spare", say(`spare-${form}`, { count: spare }));
  find(".reach .stars").setAttribute("aria-label", say("stars", { stars: inReach }));
  area.querySelectorAll(".reach i").forEach((star, index) => (star.className = index < inReach ? "on" : "off"));
}

function drawMove(step) {
  startClock(playedMs(), LONGEST_PAUSE_MS);
  draw();
  animateSlide(board(), step);
  if (step.points) {
    find(".gain")?.remove();
    find("#score")?.after(make("span", { className: "gain", ariaHidden: true, textContent: `+${step.points}` }));
  }
  if (step.cell === undefined) slideWithoutTile = { ...step, began: performance.now() };
  else drawNewTile(step, step.cell, 0);
}

function drawNewTile({ direction, fusions }, cell, elapsed) {
  animateNewTile(board(), cell, elapsed);
  const run = outbox.shown;
  const side = Math.sqrt(run.cells.length);
  const [state, left] = [stateOf(run), run.limit - run.moves];
  const tiles = fusions.length && fusions.reduce((others, last) => say("and", { others, last }));
  narrate(
    say(tiles ? "made" : "slid", { direction: say(direction), tiles }),
    say("new", { tile: run.cells[cell], row: Math.floor(cell / side) + 1, column: (cell % side) + 1 }),
    say("score", run),
    run.goal && say("moves-left", { count: left }),
    state !== "playing" && say(state, { stars: stars(run, left) }),
  );
}

function drawHint() {
  const direction = hint(outbox.shown);
  showAdvice(direction, say(`hint-${direction}`));
}

function showAdvice(direction, words) {
  board().after(make("div", { className: `hint-arrow to-${direction}` }));
  narrate(words);
}

function askCoach() {
  const { signal } = (asking = new AbortController());
  import(controls.dataset.coachScript).then((coach) => coach.askCoach(signal), () => {
    controls.dataset.coachScript += "#"; // A browser never fetches again an address that has failed.
    notify(say("coach-offline"));
  });
}

function hideHint() {
  asking?.abort();
  find(".hint-arrow")?.remove();
}

function narrate(...sentences) {
  // A new node is announced even when its words are the same as the last.
  find("#narrator").replaceChildren(make("p", { textContent: sentences.filter(Boolean).join(" ") }));
}

function startClock(played = +board().dataset.playedMs, runsFor = +board().dataset.runsForMs) {
  clock = { played, runsFor, since: performance.now() };
}

const playedMs = () => clock.played + Math.min(performance.now() - clock.since, clock.runsFor);

function drawClock() {
  const seconds = Math.floor(playedMs() / 1000);
  write("time", `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, 0)}`);
}

/** When play has needed the server for a second, or the server is away, say so and take no keys. */
function drawConnection() {
  const { shown, pending, failure, isHalted, isAtRisk } = outbox;
  const isStopped = shown.isUnknown || pending.length && (isHalted || !shown.tiles.length || stateOf(shown) !== "playing");
  isWaiting = isStopped && (isWaiting || failure);
  if (isWaiting) dropMoves();
  if (!isStopped) waitTimer = clearTimeout(waitTimer);
  else waitTimer ??= setTimeout(startWaiting, LONGEST_WAIT_MS);
  const waiting = isWaiting && !isHalted && say("waiting");
  const promise = (failure || isWaiting) && pending.some(isMove) && say(isAtRisk ? "not-kept" : "kept");
  setStatus("connection", [failure, waiting, promise].filter(Boolean).join(" "));
}

function startWaiting() {
  isWaiting = true;
  drawConnection();
}

// Input

function press(input) {
  if (performance.now() < seenAt) return;
  if (!window.htmx && input === "coach") notify(say("slow"));
  else if (!window.htmx && input !== "hint") controls.requestSubmit(find(`button[value="${input}"]`));
  else if (keys.push({ input, at: performance.now() }) === 1) takeKey();
}

function dropMoves() {
  keys = keys.filter(({ input }) => !isMove(input));
  takeKeySoon();
}

/** Keys that have waited go a frame apart, so that each board is shown. */
function takeKeySoon() {
  clearTimeout(keyTimer);
  if (keys.length) keyTimer = setTimeout(takeKey, FRAME_MS);
}

function takeKey() {
  if (!keys.length) return;
  const { input, at } = keys[0];
  if (isMove(input) && performance.now() - at > LONGEST_WAIT_MS) {
    notify(say("behind"));
    return dropMoves();
  }
  const isReady = !mustWait(input);
  if (isReady || isWaiting) {
    keys.shift();
    if (isReady) play(input);
    takeKeySoon();
  }
}

/** With no tile known, as on a new run, one move at a time can still slide. */
function mustWait(input) {
  const { shown, pending } = outbox;
  if (outbox.isChecking || outbox.isHalted) return true;
  if (input === "hint") return shown.isUnknown;
  return isMove(input) && (shown.isUnknown || (pending.length && !shown.tiles.length && advance(shown, input)));
}

function play(input) {
  const hadHint = find(".hint-arrow");
  hideHint();
  if (input === "coach") return askCoach();
  if (!isMove(input) && input !== "hint") {
    // A double click on "Keep going" or "Retry" is one click.
    if (input === "undo" || input !== outbox.pending.at(-1)) outbox.add(input);
    return draw();
  }
  if (stateOf(outbox.shown) !== "playing") return;
  if (input === "hint") return hadHint || drawHint();
  const step = advance(outbox.shown, input);
  if (step) {
    outbox.add(input);
    drawMove(step);
  } else {
    shake(board(), input);
    narrate(say(`stuck-${input}`));
  }
}

/** Whether Undo and New game ask first depends on the run as shown, not as confirmed. */
function useTool(tool) {
  const run = outbox.shown;
  const dialog = find(`#${tool}-dialog`);
  if (tool === "undo" && !run.moves) return;
  if (!dialog || !run.moves || (tool === "undo" && !run.counts)) return press(tool);
  const [isOver, otherBest] = [isLocked(run.cells), +board().dataset.otherBest];
  const applies = { playing: !isOver, over: isOver, best: !isOver && run.score > otherBest };
  for (const line of dialog.querySelectorAll("[data-if]")) line.hidden = !applies[line.dataset.if];
  write("other-best", otherBest);
  dialog.showModal();
}

onDirection(document.body, press, takesSwipes);

document.addEventListener("keydown", (event) => {
  const letter = shortcutOf(event);
  if (letter === "Escape") hideHint();
  if (event.repeat || event.defaultPrevented || !/^[a-z]$/.test(letter) || !isForGame(event)) return;
  area.querySelector(`[aria-keyshortcuts=${letter.toUpperCase()}]`)?.click();
});

area.addEventListener("click", (event) => {
  if (event.target.closest(".stage")) hideHint();
  const tool = event.target.closest("#hint, #coach, #undo, #restart");
  if (!tool) return;
  event.preventDefault();
  event.stopPropagation();
  useTool(tool.id);
});

startClock();
setInterval(drawClock, 250);
if (window.htmx) {
  controls.addEventListener("submit", (event) => {
    event.preventDefault();
    event.submitter.closest("dialog")?.close();
    press(event.submitter.value);
  });
  const wake = () => outbox.wake();
  onWake(wake);
  // Of two windows side by side, neither is ever hidden. A page's first focus is no return to it.
  addEventListener("blur", () => addEventListener("focus", wake));
  document.addEventListener("outbox:sent", wake);
  holdReload(() => outbox.isAtRisk);
  addEventListener("beforeunload", (event) => {
    if (!outbox.isAtRisk) return;
    event.preventDefault();
    event.returnValue = true; // For Chrome before 119.
  });
  addEventListener("pagehide", () => {
    const fields = navigator.onLine && outbox.lastFields();
    if (!fields) return;
    const post = { method: "POST", body: new URLSearchParams(fields), headers: { "HX-Request": true }, keepalive: true };
    request(controls.action, post).catch(() => {});
  });
  outbox.restore(true);
  draw();
} else {
  // Each key then submits the form, as the plain buttons do.
  setStatus("scripts", say("slow"));
}
