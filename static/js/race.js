// The page of a series, for its host and its racers. The socket brings each part as it changes,
// and at the start a racer's board, which solo.js then plays as it does any other.

import { morph } from "./morph.js";
import { announce, setClock, setConnected } from "./race-clock.js";
import { notify, say } from "./site.js";
import { connect } from "./socket.js";

const find = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const series = find("#series");
const ownRun = () => find("#controls").run?.value;

let phase = series.dataset.phase;
let isLeaving = false;

function reload() {
  if (!isLeaving) location.reload();
  isLeaving = true;
}

function showParts(fragment) {
  if (isLeaving) return;
  const before = new Map(all(".standings [id^=racer]").map((row) => [row.id, row.getBoundingClientRect()]));
  if (find("#removed")?.open) fragment.querySelector("#removed")?.setAttribute("open", "");
  for (const part of [...fragment.children]) {
    const old = document.getElementById(part.id);
    if (part.id === "game") {
      if (!ownRun()) deal(part);
    } else if (old.localName === part.localName) morph(old, markOwn(part));
    else old.replaceWith(markOwn(part));
  }
  slideRows(before);
}

function markOwn(part) {
  for (const row of part.querySelectorAll(`[data-racer="${series.dataset.own}"]`)) row.setAttribute("aria-current", true);
  return part;
}

/** Rows that have changed places glide there, so that an overtaking can be seen. */
function slideRows(before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.documentElement.dataset.speed === "off") return;
  const moves = all(".standings [id^=racer]").map((row) => [row, before.get(row.id), row.getBoundingClientRect()]);
  for (const [row, from, to] of moves) {
    if (!from || (from.x === to.x && from.y === to.y) || to.y > innerHeight) continue;
    row.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
  }
}

function deal(game) {
  find("#game").replaceWith(game);
  for (const part of all("#lead, #field")) part.replaceChildren();
  play();
}

/** The board shows only once it listens, or a quick first key would be lost. */
async function play() {
  await import(find("#solo-script").href).catch(reload);
  [series.hidden, find("#play").hidden] = [true, false];
  scrollTo(0, 0);
}

function onSignal(signal) {
  if (signal.type === "reload") return reload();
  if (signal.type !== "state" || isLeaving) return;
  // The run may have ended while the socket was down.
  if (ownRun() && ownRun() !== `${signal.run}`) return reload();
  if (signal.phase === "running" && phase === "countdown") announce(say("go"));
  if (signal.phase === "over" && phase !== "over") announce(find("#lead h1").textContent);
  if (signal.phase !== phase) scrollTo(0, 0);
  phase = series.dataset.phase = signal.phase;
  setClock(signal);
}

// The first click of two moves the names and buttons, so the second would land on another.
series.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("[form=commands]")) event.preventDefault();
});

find("#commands")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target));
  body.set(event.submitter.name, event.submitter.value);
  const reply = await fetch(event.target.action, { method: "POST", body, headers: { "HX-Request": true } }).catch(() => {});
  if (reply?.ok) return;
  const isSentence = reply?.headers.get("Content-Type")?.startsWith("text/plain");
  notify(isSentence ? await reply.text() : say("unreachable"));
});

/** A phone that waits for the start, or a projector, mustn't go dark. Only HTTPS allows this. */
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

markOwn(document);
setClock({ phase, ms: +series.dataset.ms });
if (ownRun()) play();
connect(series.dataset.socket, { onHtml: showParts, onSignal, onLink: setConnected });
