// The replay viewer. It knows no rules: each frame comes from the server, ready to show.

import { animateNewTile, animateSlide, numbers, paint } from "../html/board.js";
import { Refused, openReel } from "./reel.js";
import { clearStatus, formatNumber, isForGame, newScreen, notify, say, setStatus, shortcutOf } from "../config/site.js";

const QUICKEST_MS = 35;
const ANIMATED_MS = 130;
const RETRY_MS = 1000;

const [viewer, board, slider, toggle, speed, graph, marker, watched, count] = [
  "viewer", "board", "slider", "toggle", "speed", "graph", "marker", "watched", "count",
].map((id) => document.getElementById(id));
const caption = viewer.querySelector(".caption");
const slots = document.querySelectorAll("[data-slot]");
const moment = document.getElementById("moment");
const analyse = document.getElementById("analyse");
const hasTurns = !!viewer.querySelector("[data-turn-step]");
const windowSize = Number(viewer.dataset.window);
const last = Number(slider.max);
const reel = openReel(windowSize);

let shown = Number(board.dataset.version);
let wanted = shown;
let shownSlots = {};
let turnSteps = []; // Asked for while the frame that they count from is on its way.
let isFetching = false;
let isPlaying = false;
let timer;
let addressTimer;

const clamp = (number) => Math.max(0, Math.min(last, number));
const pace = () => viewer.dataset.pace / speed.value;

function describe() {
  slider.setAttribute("aria-valuetext", say("place", { number: wanted, last }));
  for (const button of viewer.querySelectorAll("[data-step], [data-turn-step]")) {
    const { step, turnStep } = button.dataset;
    button.setAttribute("aria-disabled", clamp(wanted + Number(step ?? turnStep)) === wanted);
  }
  // "Play from here" at the very end goes on from the last moment at which there was a choice.
  if (moment) moment.value = Math.min(wanted, moment.dataset.last);
}

function draw(frame) {
  const before = numbers(board.dataset.cells);
  paint(board, frame.cells);
  if (wanted === shown + 1 && (!isPlaying || pace() >= ANIMATED_MS)) {
    const slid = frame.destinations.length > 0;
    if (slid) animateSlide(board, { before, destinations: frame.destinations });
    for (const cell of frame.new_cells) animateNewTile(board, cell, slid ? 0 : undefined);
  }
  for (const slot of slots) {
    const name = slot.dataset.slot;
    if (frame.slots[name] !== shownSlots[name]) slot.innerHTML = frame.slots[name];
  }
  [shown, shownSlots] = [wanted, frame.slots];
  Object.assign(board.dataset, { cells: frame.cells, version: shown });
  if (analyse) analyse.search = `cells=${frame.cells}`;
  // A reload keeps the place. Browsers refuse a flood of changes to the address.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?move=${shown}`), 400);
}

const isAwaited = () => !reel.get(wanted) && (wanted !== shown || turnSteps.length > 0);

/** One request at a time, and always for the frame now wanted, so a drag ends on the right frame. */
async function fetchWanted() {
  isFetching = true;
  while (isAwaited()) {
    try {
      await reel.load(wanted);
    } catch (error) {
      if (error instanceof Refused) {
        notify(say("closed"));
        pause();
        [wanted, turnSteps] = [shown, []];
      } else {
        setStatus("replay", say("retrying"));
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }
  clearStatus("replay");
  isFetching = false;
  seek(wanted);
}

function seek(number) {
  wanted = clamp(number);
  while (turnSteps.length && reel.get(wanted)) wanted = reel.get(wanted).turns[turnSteps.shift() < 0 ? 0 : 1];
  slider.value = wanted;
  count.textContent = formatNumber(wanted);
  marker.setAttribute("d", `M${wanted} -4V102`);
  watched.setAttribute("width", wanted);
  describe();
  const frame = reel.get(wanted);
  if (frame && wanted !== shown) draw(frame);
  board.setAttribute("aria-busy", wanted !== shown);
  if (isAwaited() && !isFetching) fetchWanted();
}

/** Fetch a frame before it is wanted. If that fails, it is asked for again when it is. */
const prepare = (number) => reel.load(clamp(number)).catch(() => {});

function advance() {
  // Beyond what a screen can show, play skips frames. It waits for a frame that is on its way.
  const stride = Math.ceil(QUICKEST_MS / pace());
  if (wanted === shown) {
    seek(shown + stride);
    prepare(wanted + windowSize);
  }
  if (wanted === last) pause();
  else timer = setTimeout(advance, pace() * stride);
}

function setPlaying(playing) {
  clearTimeout(timer);
  isPlaying = playing;
  toggle.setAttribute("aria-label", say(playing ? "pause" : "play"));
  toggle.classList.toggle("playing", playing);
  caption.setAttribute("aria-live", playing ? "off" : "polite");
}

function pause() {
  setPlaying(false);
}

function playOrPause() {
  setPlaying(!isPlaying);
  if (!isPlaying) return;
  if (wanted < last) return advance();
  seek(0);
  timer = setTimeout(advance, pace());
}

function goTo(number) {
  pause();
  turnSteps = [];
  seek(number);
}

function stepByTurn(by) {
  pause();
  turnSteps.push(by);
  seek(wanted);
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

toggle.addEventListener("click", playOrPause);
for (const type of ["input", "change"]) slider.addEventListener(type, () => goTo(slider.valueAsNumber));

slider.form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { step = 0, turnStep } = event.submitter?.dataset ?? {};
  if (turnStep) stepByTurn(Number(turnStep));
  else goTo(wanted + Number(step));
});

function scrub(event) {
  if (!event.isPrimary) return;
  if (event.type === "pointerdown" && event.button === 0) graph.setPointerCapture(event.pointerId);
  if (!graph.hasPointerCapture(event.pointerId)) return;
  const { left, width } = graph.getBoundingClientRect();
  goTo(Math.round(((event.clientX - left) / width) * last));
}
for (const type of ["pointerdown", "pointermove"]) graph.addEventListener(type, scrub);

document.addEventListener("keydown", (event) => {
  const isOnSlider = event.target === slider && !(event.ctrlKey || event.metaKey || event.altKey);
  if (!isOnSlider && !isForGame(event)) return;
  const stride = event.shiftKey ? 10 : 1;
  const act = {
    " ": event.target.closest("button") ? null : playOrPause,
    Enter: isOnSlider ? playOrPause : null,
    k: playOrPause,
    ArrowLeft: () => goTo(wanted - stride),
    ArrowRight: () => goTo(wanted + stride),
    ArrowUp: hasTurns && (() => stepByTurn(-1)),
    ArrowDown: hasTurns && (() => stepByTurn(1)),
    Home: () => goTo(0),
    End: () => goTo(last),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  }[shortcutOf(event)];
  if (!act) return;
  event.preventDefault();
  act();
});

for (const opener of viewer.querySelectorAll("[command=show-modal]")) opener.addEventListener("click", pause);

const sharing = document.getElementById("sharing");
sharing?.addEventListener("htmx:afterSwap", () => {
  pause();
  if (!sharing.open) sharing.showModal();
  newScreen();
});
// An open dialog would hide the notice, and on plain HTTP keep the text from being copied.
sharing?.addEventListener("click", ({ target }) => target.closest("[data-share]") && sharing.close());
sharing?.addEventListener("focusin", ({ target }) => target.select?.());

// The slider may have been moved while this script was on its way.
seek(slider.valueAsNumber);
prepare(wanted + 1);
