// The match page: joins the socket, the table and the player's hands. It knows no rules.

import { isForGame, onDirection, shake } from "./board.js";
import { aimAt, isAiming, moveAim, pickCell, showAim, stopAiming } from "./match-aim.js";
import { announce, toggleMute } from "./match-alerts.js";
import { setTimes, stopClocks } from "./match-clocks.js";
import { actionQueue, ask } from "./match-queue.js";
import { browse } from "./match-shop.js";
import { board, pulse, seat, showSnapshot, slideAhead, table, takeBack } from "./match-table.js";
import { notify } from "./site.js";
import { connect } from "./socket.js";

const PLAY_FREE = "play free";

const shop = document.getElementById("shop");
const prompts = document.getElementById("prompts");
let isStopped = false;
let isBrowsing = false;

const socket = connect(table.dataset.socket, {
  onHtml(fragment) {
    // Someone else has logged in to this browser since the page was drawn.
    if (pulse(fragment).seat !== seat) return location.reload();
    const hadRematch = pulse().rematch;
    showSnapshot(fragment);
    resume(pulse());
    queue.confirmed();
    refresh();
    if (seat !== null && pulse().rematch && !hadRematch) document.getElementById("to-rematch").click();
  },
  onSignal(signal) {
    if (signal.type === "tick") resume(signal);
    if (signal.type === "refused") {
      notify(signal.reason);
      queue.refused(signal.version);
    }
    if (signal.type === "unavailable") {
      isStopped = true;
      notify(signal.reason, { lasting: true });
      stopClocks();
      queue.retrySoon();
    }
  },
  onLink(isUp) {
    table.classList.toggle("online", isUp);
    if (isUp) queue.retry();
  },
});

const queue = actionQueue(socket, refresh);

function resume(times) {
  if (isStopped) notify("");
  isStopped = false;
  setTimes(times);
}

function refresh() {
  if (!queue.isBusy()) takeBack();
  showAim(queue.isBusy());
  announce();
  table.dataset.step = pulse().step;
  for (const prompt of prompts?.querySelectorAll("p") ?? []) prompt.hidden = prompt.dataset.step !== pulse().step;
}

/** Whether to go ahead. Behind waiting actions the page is out of date, so the server decides. */
function allows(control) {
  if (control.ariaDisabled !== "true" || queue.isBusy()) return true;
  notify(control.title);
  return false;
}

function playCard(card, byKey) {
  if (card.classList.contains("sent") || !allows(card)) return;
  const play = (action) => {
    card.classList.add("sent");
    queue.add(action);
  };
  if (card.dataset.target !== "none") return aimAt(card, play, byKey);
  stopAiming();
  play(card.dataset.action);
}

function slide(direction) {
  if (isAiming()) return;
  if (!allows(table.querySelector(`[data-action="slide ${direction}"]`))) return shake(board, direction);
  if (!queue.isBusy()) slideAhead(direction);
  queue.add(`slide ${direction}`);
}

/** For what a double click must not do twice. */
function once(control, action) {
  if (queue.endsWith(action) || !allows(control)) return;
  stopAiming();
  queue.add(action);
}

async function command(name) {
  if (name === "resign" && !(await ask("ask-resign"))) return;
  if (!socket.send({ do: name })) notify("You are not connected. Try again in a moment.");
}

let lastClicked;

table.addEventListener("click", (event) => {
  const control = event.target.closest("button");
  const isRepeat = event.detail > 1 && control === lastClicked;
  lastClicked = control;
  if (control?.matches(".target")) return pickCell(Number(control.dataset.cell));
  // A second tap puts a card back, but a double click is one wish to play it.
  if (control?.closest("#hand")) return (isRepeat && event.pointerType === "mouse") || playCard(control, !event.detail);
  stopAiming();
  if (!control) return;
  const { action, command: name } = control.dataset;
  if (action?.startsWith("slide")) slide(action.split(" ")[1]);
  else if (isRepeat) return;
  else if (action) once(control, action);
  else if (name) command(name);
  else if (control.id === "play-free") once(control, PLAY_FREE);
});

/** Arrows walk the shop only after B, so that they still slide after a purchase by mouse. */
function enterShop() {
  stopAiming();
  const affordable = [...shop.querySelectorAll("button:not([aria-disabled])")];
  (affordable[0] ?? shop.querySelector("button")).focus();
  isBrowsing = true;
}

shop.addEventListener("focusout", (event) => (isBrowsing &&= shop.contains(event.relatedTarget)));

/** Returns false for a key that is left to the browser. */
function pressKey({ key, code, repeat }) {
  const isArrow = key.startsWith("Arrow");
  const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(isArrow ? "" : code)?.[1]);
  if (isArrow && isAiming()) return moveAim(key);
  if (isArrow && isBrowsing) return browse(key);
  if (repeat) return key === "Enter"; // Held down, it would buy again and again.
  if (key !== "Enter" && key !== " " && key !== "Tab" && key !== "Shift") isBrowsing = false;
  if (digit && isAiming()) return pickCell(digit - 1);
  if (digit) {
    const card = table.querySelector(`#hand > :nth-child(${digit}) button`);
    return card ? playCard(card, true) : false;
  }
  switch (key.toLowerCase()) {
    case "escape":
      return stopAiming();
    case "f":
      return once(document.getElementById("play-free"), PLAY_FREE);
    case "e":
      return once(table.querySelector('[data-action="end"]'), "end");
    case "b":
      return enterShop();
    case "m":
      return toggleMute();
  }
  return false;
}

document.addEventListener("keydown", (event) => {
  if (isForGame(event) && pressKey(event) !== false) event.preventDefault();
});
// Where there is nothing to slide, arrows are left to scroll the page.
if (seat !== null && board.dataset.turn !== "over") onDirection(table, slide);

document.getElementById("mute").addEventListener("click", toggleMute);
prompts?.querySelector("button").addEventListener("click", () => prompts.remove());
// A tab in the background, or a sleeping phone, may not have counted the time.
document.addEventListener("visibilitychange", () => document.hidden || socket.send({ do: "sync" }));

setTimes(pulse());
refresh();
