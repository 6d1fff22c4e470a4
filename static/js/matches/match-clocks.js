// Counts down between the server's ticks, by a timer that ignores the device's date.

import { HOUR_MS, longTime } from "./by-days/clock-face.js";
import { warnOfTime } from "./match-alerts.js";
import { seat, table } from "./match-snapshot.js";
import { say } from "../config/site.js";

// Half of a one-minute clock is too early for a warning.
const LOW_MS = table.dataset.minutes === "1" ? 10_000 : 30_000;
const TENTHS_MS = 10_000;
const LONGEST_COUNTDOWN_MS = 10 * 60_000;

const tenths = new Intl.NumberFormat(document.documentElement.lang, { minimumFractionDigits: 1 });
const clocks = [0, 1].map((number) => document.getElementById(`clock-${number}`));
const countdown = document.getElementById("countdown");
const claim = document.getElementById("claim");

let times, heardAt, stoppedAt;
let hasWarned = false;

export function setTimes(fresh) {
  [times, heardAt, stoppedAt] = [fresh, performance.now(), undefined];
  show();
}

/** Until the next times come. Without news from the server, counting on would be a guess. */
export function stopClocks() {
  stoppedAt ??= performance.now();
}

function minutes(ms) {
  if (ms >= HOUR_MS) return say(...longTime(ms));
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function countdownText(left) {
  const { running, call_off: callOff, claim: claimIn } = times;
  if (callOff !== null && callOff < LONGEST_COUNTDOWN_MS) {
    const time = minutes(left(callOff));
    if (running === null) return say("called-off-in", { time });
    return say(running === seat ? "your-first-play" : "their-first-play", { time });
  }
  return claimIn !== null && left(claimIn) ? say("claim-in", { time: minutes(left(claimIn)) }) : "";
}

function show() {
  const passed = (stoppedAt ?? performance.now()) - heardAt;
  const left = (ms) => Math.max(0, ms - passed);
  clocks.forEach((clock, number) => {
    const isRunning = times.running === number;
    clock.parentElement.classList.toggle("on-turn", isRunning);
    if (table.classList.contains("untimed")) return;
    const ms = isRunning ? left(times.clocks[number]) : times.clocks[number];
    write(clock, ms < TENTHS_MS ? `0:0${tenths.format(Math.floor(ms / 100) / 10)}` : minutes(ms));
    clock.classList.toggle("low", ms < (table.dataset.warningMs ?? LOW_MS));
    if (isRunning && number === seat && ms < LOW_MS && !hasWarned) {
      hasWarned = true;
      warnOfTime(LOW_MS / 1000);
    }
  });
  write(countdown, countdownText(left));
  claim.hidden = times.claim === null || left(times.claim) > 0;
  table.classList.toggle("my-turn", seat !== null && times.running === seat);
}

setInterval(() => times && show(), 100);
