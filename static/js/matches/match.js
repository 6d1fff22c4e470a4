// The table of any game for two: joins the socket, the page and the player's input.

import { onDirection, shake } from "../html/board.js";
import { followReturns } from "./by-days/coming-back.js";
import { announce, toggleMute } from "./match-alerts.js";
import { setTimes, stopClocks } from "./match-clocks.js";
import { ask, showEnding } from "./match-dialogs.js";
import { hints } from "./match-hints.js";
import { actionQueue } from "./match-queue.js";
import { board, isOver, scriptData, seat, showBoard, showSnapshot, slideAhead, table } from "./match-snapshot.js";
import { clearStatus, isForGame, newScreen, notify, say, setStatus, shortcutOf } from "../config/site.js";
import { connect, keepAwake } from "../realtime/socket.js";

let game, socket, hint, showReturn;
export let queue;

/**
 * A game's script calls this once. A game of slides alone needs none of these hooks:
 *
 * - `parts`: by id, `(fresh, change)` for each part that the game updates by itself
 * - `showChange(change)`: after each snapshot, to animate it
 * - `refresh(isBusy)`: after each snapshot, and when waiting actions are dropped
 * - `click(button, event, isRepeat)` and `pressKey(event)`: true if the game has dealt with it
 * - `beforeSlide(direction)`: false to ignore a slide
 * - `questionFor(action)`: the id of a dialog that must confirm it
 * - `standsFor(sent, played)`: whether a shortcut that was sent explains the last action
 * - `turnTune`: the name of the tune for the start of the player's turn
 */
export function startTable(hooks = {}) {
  game = hooks;
  // A practice match pauses while no page is connected to it.
  const closesWhileHidden = "practice" in table.dataset;
  const needs = { hasClock: true, needsPlayer: seat !== null, closesWhileHidden };
  socket = connect(table.dataset.socket, { onHtml, onSignal, onLink, onOffline, ...needs });
  queue = actionQueue(socket, game, refresh);
  hint = hints(() => command("hint"), game.standsFor);

  table.addEventListener("click", click);
  document.addEventListener("keydown", pressKey);
  // Where there is nothing to slide, arrows are left to scroll the page.
  if (seat !== null && !isOver()) onDirection(table, slide);

  setTimes(scriptData());
  stopClocks();
  refresh();
  if (seat !== null && "byDays" in table.dataset) showReturn = followReturns(socket.send);
}

function onHtml(fragment) {
  // Someone else has logged in to this browser since the page was drawn.
  if (scriptData(fragment).seat !== seat) return location.reload();
  const hadRematch = scriptData().rematch;
  const change = showSnapshot(fragment, game.parts);
  // Input that began during the break was meant for the board before it.
  if (change.actions && table.matches(".stopped")) newScreen();
  game.showChange?.(change);
  if (isOver()) showEnding(change.hasMatchEnded);
  runClocks(scriptData());
  queue.confirmed();
  refresh();
  showReturn?.(change.actions);
  if (seat !== null && scriptData().rematch && !hadRematch) document.getElementById("to-rematch").click();
}

function onSignal(signal) {
  if (signal.type === "tick") runClocks(signal);
  if (signal.type === "hint") hint.receive(signal);
  if (signal.type === "refused") {
    notify(signal.reason);
    queue.refused(signal.version);
  }
  if (signal.type === "unavailable") {
    setStatus("database", signal.reason);
    showClocksStopped();
    queue.retrySoon();
  }
}

function onLink(isUp) {
  table.classList.toggle("online", isUp);
  if (isUp) queue.retry();
  else showClocksStopped();
  if (isUp) showReturn?.(0);
}

function onOffline() {
  table.classList.add("offline");
  // Neither can be known from here. The next messages say how they stand.
  for (const note of table.querySelectorAll(".connection")) note.remove();
  clearStatus("database");
  announce(game.turnTune);
}

function runClocks(times) {
  clearStatus("database");
  table.classList.remove("offline", "stopped");
  setTimes(times);
}

function showClocksStopped() {
  table.classList.add("stopped");
  stopClocks();
}

function isWaitingOnPeople() {
  if ("practice" in table.dataset || "byDays" in table.dataset) return false;
  return !isOver() || table.querySelector("[data-own-offer]") !== null;
}

function refresh() {
  if (!queue.isBusy()) showBoard();
  game.refresh?.(queue.isBusy());
  hint.refresh();
  announce(game.turnTune);
  // A player whose match is running will tap anyway, and the request would lie over the board.
  keepAwake(isWaitingOnPeople(), { asksForTap: seat === null || scriptData().running === null });
}

/** Whether to go ahead. Behind waiting actions the page is out of date, so the server decides. */
export function allows(control) {
  if (control.getAttribute("aria-disabled") !== "true" || queue.isBusy()) return true;
  notify(control.title);
  return false;
}

/** For an action that a double click must not take twice. */
export function actOnce(control, action) {
  if (!queue.endsWith(action) && allows(control)) queue.add(action);
}

function slide(direction) {
  if (game.beforeSlide?.(direction) === false) return;
  if (!allows(table.querySelector(`[data-action="slide ${direction}"]`))) return shake(board, direction);
  if (!queue.isBusy()) slideAhead(direction);
  queue.add(`slide ${direction}`);
}

async function command(name) {
  if (name === "resign" && !(await ask("ask-resign"))) return;
  if (!socket.send({ do: name })) notify(say("not-connected"));
}

let lastClicked;

function click(event) {
  const control = event.target.closest("button");
  const isRepeat = event.detail > 1 && control === lastClicked;
  lastClicked = control;
  if (game.click?.(control, event, isRepeat) || !control) return;
  const { action, command: name } = control.dataset;
  if (action?.startsWith("slide")) slide(action.split(" ")[1]);
  else if (isRepeat) return;
  else if (action) actOnce(control, action);
  else if (name) command(name);
}

function pressKey(event) {
  if (!isForGame(event)) return;
  if (game.pressKey?.(event)) event.preventDefault();
  else if (shortcutOf(event) === "m" && !event.repeat) toggleMute();
  else if (shortcutOf(event) === "h" && !event.repeat) document.getElementById("ask-hint")?.click();
}
