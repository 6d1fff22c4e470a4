// A race's countdown and clock. The server keeps the time, and says how much is left.

import { say } from "../config/site.js";

const LAST_SECONDS = 10;
const COUNT_TILES = { 3: "t256", 2: "t64", 1: "t16" };

const curtain = document.getElementById("curtain");
const count = document.getElementById("count");
const news = document.getElementById("race-news");

let state = { phase: "waiting", ms: 0 };
let since;
let isConnected = true;
let shown;

export function setClock(fresh) {
  [state, since] = [fresh, performance.now()];
  draw();
}

/** Without the server, the page can't tell whether time runs: an outage is charged to nobody. */
export function setConnected(value) {
  [state, since] = [{ ...state, ms: msLeft() }, performance.now()];
  isConnected = value;
  draw();
}

export function announce(text) {
  news.textContent = text;
}

const isStopped = () => state.stopped || !isConnected;
const msLeft = () => Math.max(0, state.ms - (isStopped() ? 0 : performance.now() - since));

function draw() {
  const { phase } = state;
  const seconds = Math.ceil(msLeft() / 1000);
  if (shown === (shown = `${phase} ${seconds} ${isConnected} ${isStopped()}`)) return;

  curtain.hidden = !(phase === "countdown" || (phase === "running" && !seconds && isConnected));
  for (const part of curtain.children) part.hidden = part.dataset.for !== phase;
  document.getElementById("play").inert = !curtain.hidden;
  if (phase === "countdown") drawCount(Math.min(Math.max(seconds, 1), 3));
  if (phase !== "running") return;

  for (const clock of document.querySelectorAll("[data-clock]")) {
    clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, 0)}`;
    clock.classList.toggle("last-seconds", seconds <= LAST_SECONDS);
    clock.classList.toggle("stopped", isStopped());
  }
  if (seconds === 30 || seconds === LAST_SECONDS) announce(say("seconds-left", { seconds }));
  if (!curtain.hidden) announce(curtain.querySelector("[data-for=running]").textContent);
}

function drawCount(number) {
  if (count.textContent === `${number}`) return;
  Object.assign(count, { textContent: number, className: `tile ${COUNT_TILES[number]}` });
  count.parentElement.append(count); // Its animation starts again.
  announce(number);
}

// The two seconds after zero are for moves on their way, not for new ones.
addEventListener("keydown", (event) => curtain.hidden || event.stopPropagation(), { capture: true });
setInterval(draw, 100);
