// The solo screen. One post is under way at a time; what is pressed meanwhile waits in a queue.

import { animateNewTile, animateSlide, isForGame, numbers, onDirection, paint, planFor, shake } from "./board.js";
import { notify, reasonIn } from "./site.js";

const MAX_BATCH = 64;
const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;
const DIRECTIONS = ["up", "right", "down", "left"];

const area = document.getElementById("play");
const controls = document.getElementById("controls");
const board = () => document.getElementById("board");

const queue = [];
let post; // What has been sent and not yet answered.
let slideBegan; // When the slide began that the reply will finish, if it is the only one.
let isOffline = false;

function say(text) {
  // A new node is announced even when its words are the same as the last.
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("narrator").replaceChildren(line);
}

function steer(direction) {
  // A result waits for its button, so that a held key can't sweep it away.
  if (board().dataset.state === "playing" || post?.do) press(direction);
}

function press(input) {
  queue.push(input);
  if (!post) next();
}

function next() {
  while (queue.length && !post) {
    area.querySelector(".pointer")?.remove();
    if (DIRECTIONS.includes(queue[0])) slide();
    else if (queue[0] === "hint") showHint(queue.shift());
    else send({ do: queue.shift() });
  }
}

function slide() {
  const plan = planFor(board(), queue[0]);
  if (!plan) {
    const direction = queue.shift();
    if (board().dataset.state !== "playing") return;
    shake(board(), direction);
    return say(`Nothing slides ${direction}.`);
  }
  paint(board(), plan.after);
  animateSlide(board(), plan);
  const moves = [];
  while (DIRECTIONS.includes(queue[0]) && moves.length < MAX_BATCH) moves.push(queue.shift());
  send({ moves: moves.join() });
  if (moves.length === 1) slideBegan = performance.now();
}

function showHint() {
  const { hint, state } = board().dataset;
  if (state !== "playing") return;
  const pointer = Object.assign(document.createElement("div"), { className: "pointer" });
  pointer.append(controls.querySelector(`[value=${hint}] svg`).cloneNode(true));
  board().after(pointer);
  say(`Hint: slide ${hint}.`);
}

function send(values) {
  // The token lets the server tell a post that is sent again from another tab's.
  const token = crypto.getRandomValues(new Uint32Array(2)).join("_");
  post = { ...Object.fromEntries(new FormData(controls)), ...values, token };
  // A log-in in another tab outdates the form's token; the header follows the cookie.
  delete post.csrfmiddlewaretoken;
  slideBegan = undefined;
  transmit();
}

function transmit() {
  const request = { source: area, target: "#game", swap: "outerHTML", values: post };
  htmx.ajax("POST", controls.action, request).catch(() => {});
}

function finishAnimation() {
  const [before, destinations, newTile] = board().dataset.step.split(":");
  if (!before) return;
  const elapsed = slideBegan ? performance.now() - slideBegan : 0;
  animateSlide(board(), { before: numbers(before), destinations: numbers(destinations) }, elapsed);
  animateNewTile(board(), Number(newTile), elapsed);
}

const isBoard = (xhr) => xhr.getResponseHeader("Tiledeck-Board") !== null;

area.addEventListener("htmx:configRequest", ({ detail }) => (detail.timeout = TIMEOUT_MS));
area.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap = isBoard(detail.xhr)));

area.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Redirect")) return;
  if (!isBoard(xhr) && !(xhr.status >= 400 && xhr.status < 500)) {
    isOffline = true;
    const cause = xhr.status ? reasonIn(xhr) : "You’re offline.";
    notify(`${cause} Your moves are kept, and play goes on by itself.`, { lasting: true });
    return setTimeout(transmit, RETRY_MS);
  }
  const { notice, said } = document.getElementById("game").dataset;
  if (xhr.status === 200) {
    if (isOffline) notify("");
    finishAnimation();
    say(said || { undo: "Move undone.", restart: "New board." }[post.do] || "");
  } else {
    // The keys that wait were meant for a board that isn't there.
    queue.length = 0;
    paint(board(), numbers(board().dataset.cells));
    notify(isBoard(xhr) ? notice : reasonIn(xhr));
  }
  isOffline = false;
  // htmx holds back a new request from this element until this event has passed.
  queueMicrotask(() => {
    post = undefined;
    next();
  });
});

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  event.submitter.closest("dialog")?.close();
  press(event.submitter.value);
});

area.addEventListener("click", ({ target }) => target.closest("#hint") && press("hint"));

document.addEventListener("keydown", (event) => {
  if (event.repeat || !/^[a-z]$/i.test(event.key ?? "") || event.defaultPrevented || !isForGame(event)) return;
  area.querySelector(`[aria-keyshortcuts=${event.key.toUpperCase()}]`)?.click();
});

onDirection(area, steer);
