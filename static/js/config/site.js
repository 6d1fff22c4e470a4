// What every page shares: notices, shortcuts, the menu, dialogs, sharing and countdowns.

import { REQUEST_TIMEOUT_MS, request } from "./site/requests.js";
import { onWake } from "./site/waking.js";

export { holdReload, isOtherRelease, isReloadHeld, pageRelease } from "./site/release.js";
export { newScreen } from "./site/screens.js";
export { REQUEST_TIMEOUT_MS, request } from "./site/requests.js";
export { onWake } from "./site/waking.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const notices = document.getElementById("notice");
const menus = all(".menu");
const lines = new Map();
let noticeTimer;

/** The text of the page's `<template id="say-NAME">`, with each `{gap}` filled from `values`. */
export function say(name, values = {}) {
  const text = document.getElementById(`say-${name}`).content.textContent.trim();
  return text.replace(/\{(\w+)\}/g, (gap, key) => values[key] ?? gap);
}

/** A whole number as the server writes it, which in some languages isn't how `Intl` would. */
export const formatNumber = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, say("thousand").slice(1, -3));

/** Show a line for five seconds. */
export function notify(text) {
  clearTimeout(noticeTimer);
  setStatus("notice", text);
  noticeTimer = setTimeout(clearStatus, 5000, "notice");
}

/** Show a line until its topic, such as "connection", is set again or cleared. */
export function setStatus(topic, text) {
  if (lines.get(topic)?.textContent === text) return;
  clearStatus(topic);
  if (!text) return;
  lines.set(topic, notices.appendChild(Object.assign(document.createElement("p"), { textContent: text })));
  placeNotices();
}

export function clearStatus(topic) {
  lines.get(topic)?.remove();
  lines.delete(topic);
}

/** Move the notices to the height at which they cover the least of the clocks, counters and controls. */
function placeNotices() {
  if (!lines.size) return;
  const { left, right, height } = notices.getBoundingClientRect();
  const boxes = all("main :is(.clock, dl, .board, .button, button, input)")
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.height && box.left < right && box.right > left);
  const part = (box, top) => Math.max(0, Math.min(box.bottom, top + height) - Math.max(box.top, top)) / box.height;
  const covered = (top) => boxes.reduce((sum, box) => sum + part(box, top), 0);
  let best = 2;
  for (let top = 2; top + height < innerHeight; top += 2) if (covered(top) < covered(best)) best = top;
  notices.style.top = `${best}px`;
}

for (const type of ["scroll", "resize"]) addEventListener(type, placeNotices);

/** Whether a key press is meant for the game, rather than a field, a dialog or the browser. */
export function isForGame(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  if (event.target.isContentEditable || event.target.closest?.("input:not(.show-board *), textarea, select")) return false;
  return !document.querySelector("dialog[open]") && !menus.some((menu) => menu.offsetHeight);
}

/** A key's name, with letters in lower case. In another alphabet, a letter is named by its place. */
export function shortcutOf({ key = "", code }) {
  const name = (/[^ -~\p{Script=Latin}]|Process/u.test(key) && /^Key(.)/.exec(code)?.[1]) || key;
  return name.length === 1 ? name.toLowerCase() : name;
}

/** The sentence in a refusal. Anything but plain text is a proxy's page, not for players. */
export function reasonIn(xhr) {
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isSentence && xhr.responseText) || say("unreachable");
}

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ target, detail }) => {
    if (!target.closest?.("[data-own-errors]")) notify(reasonIn(detail.xhr));
  });
}

// A plain form has no time limit. If its page is still here by then, no reply has come.
addEventListener("submit", ({ defaultPrevented, target }) => {
  if (!defaultPrevented && target.method !== "dialog") setTimeout(notify, REQUEST_TIMEOUT_MS, say("unreachable"));
});

async function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  notify(say((await copy(text)) ? "copied" : "not-copied"));
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A site on plain HTTP has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.className = "visually-hidden";
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

document.addEventListener("click", ({ target }) => {
  const sharer = target.closest("[data-share]");
  if (sharer) share(sharer.dataset.share);

  // For browsers that lack `commandfor` or `popover`.
  const opener = target.closest("button[commandfor]");
  if (opener && !("commandForElement" in opener)) {
    const dialog = document.getElementById(opener.getAttribute("commandfor"));
    if (opener.getAttribute("command") === "close") dialog.close();
    else dialog.showModal();
  }
  for (const menu of menus) {
    if (menu.showPopover || menu.contains(target)) continue;
    menu.classList.toggle("open", !menu.offsetHeight && !!target.closest(`[popovertarget=${menu.id}]`));
  }
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && menus.forEach((menu) => menu.classList.remove("open")));

for (const form of all("[data-preference]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, value } = event.submitter;
    document.documentElement.dataset[name] = value;
    for (const button of form.elements) button.setAttribute("aria-pressed", button.value === value);
    // This works offline. The server sets it as well, since Safari keeps a script's cookie for only a week.
    document.cookie = `tiledeck_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
    const body = new URLSearchParams({ [name]: value });
    request(form.action, { method: "POST", body, redirect: "manual", keepalive: true }).catch(() => {});
  });
}

for (const link of all(".top .tabs a")) {
  if (location.pathname.startsWith(link.pathname)) link.setAttribute("aria-current", "page");
}

/** Any page sends the moves that a solo page has left in the browser's storage. */
async function sendWaitingMoves() {
  try {
    if (!Object.keys(localStorage).some((key) => key.startsWith("tiledeck /"))) return;
    const sender = await import("../solo/outbox-sender.js");
    sender.sendWaitingMoves(request);
  } catch {
    // Storage is blocked, or the page is offline and will try again on waking.
  }
}

sendWaitingMoves();
onWake(sendWaitingMoves);

// A first visit loads offline play at the first key or tap, or after a second, so that its board comes first.
// It imports a solo page's own script, which must not run before htmx has.
const scriptsHaveRun = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const loadOfflinePlay = () => scriptsHaveRun.then(() => import(document.body.dataset.offlineScript)).catch(() => {});
try {
  if (Object.keys(localStorage).some((key) => key.startsWith("tiledeck offline "))) loadOfflinePlay();
} catch {
  // Storage is blocked.
}
addEventListener("load", () => setTimeout(loadOfflinePlay, 1000));
for (const type of ["keydown", "pointerdown"]) addEventListener(type, loadOfflinePlay, { once: true });

// A visitor's page needs no alerts, until they become a player here or in another tab.
export const PLAYER_CHANNEL = "player";
new BroadcastChannel(PLAYER_CHANNEL).onmessage = () => import(document.body.dataset.alerts).catch(() => {});

// Browsers keep pages for the Back button in spite of `no-store`.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// The server gives times as seconds from now, since the device's clock may be set wrong.
const deadlines = new WeakMap();

function msLeft(element, seconds) {
  if (!deadlines.has(element)) deadlines.set(element, Date.now() + seconds * 1000);
  return deadlines.get(element) - Date.now();
}

function countDown() {
  for (const clock of all("[data-countdown]")) {
    const left = msLeft(clock, clock.dataset.countdown);
    clock.textContent = left > 0 ? new Date(left).toISOString().slice(11, 19) : say("now");
  }
  // When its time comes, such a link is shown, and followed unless a game is under way.
  for (const link of all("a[hidden][data-follow-in]")) {
    if (msLeft(link, link.dataset.followIn) >= 0 || !navigator.onLine) continue;
    link.hidden = false;
    const isInGame = document.querySelector('#board[data-state="playing"]:not([data-version="0"])');
    // A status may say that the server is out of reach, or that moves are still unsaved.
    if (!isInGame && !lines.size) location.replace(link);
  }
}

countDown();
setInterval(countDown, 1000);
onWake(countDown);
