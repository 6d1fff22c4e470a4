// Tells a player, on whatever page they are, that their match or their race has begun. It takes
// them there if they are awaited and would lose nothing by going, and otherwise shows a banner.
// Its socket also carries the news for the inbox.

import { listQuery, reportSeen, showWaiting } from "../inbox/inbox.js";
import { connect, parseHtml } from "../realtime/socket.js";
import { isReloadHeld, newScreen, notify, PLAYER_CHANNEL } from "./site.js";

/**
 * @typedef {object} Alert
 * @property {"match" | "race"} kind
 * @property {string} url
 * @property {boolean} isUrgent The player is awaited, and no other page will take them there.
 * @property {boolean} isUnderWay
 * @property {string} html The banner.
 */

const TITLE_MARK = "● ";

/** @param {string} selector */
const has = (selector) => document.querySelector(selector) !== null;
const banners = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-alert]")]);

/**
 * The addresses that this page won't go to by itself: it has tried already, or the player knew of
 * them and chose to stay.
 */
const settled = new Set(banners().map((banner) => banner.dataset.alert));
/** @type {Alert[]} */
let alerts = [];
let isFirstNews = true;

/** @param {Alert} alert */
function isShownByPage({ kind, url }) {
  const isLobby = has('[data-socket="/ws/lobby/"], [data-challenge]');
  return url === location.pathname || (kind === "match" && isLobby);
}

/** @param {Alert} alert */
function mayLeaveFor({ kind, url, isUrgent }) {
  if (!isUrgent || settled.has(url) || document.hidden || isReloadHeld()) return false;
  const isWithOthers = has(`
    #series:is([data-phase=countdown], [data-phase=running]),
    #table:not([data-practice], [data-by-days], .watched) #board:not([data-turn=over])`);
  // A player who asked for a match expects to be taken to it. A race starts when its host chooses,
  // perhaps a day later, so it interrupts no game.
  const isInGame = has(`
    #board[data-state=playing]:not([data-version="0"]),
    #table:not(.watched) #board:not([data-turn=over])`);
  return !isWithOthers && (kind === "match" || !isInGame);
}

/** @param {Alert} alert */
function addBanner({ html }) {
  const banner = /** @type {HTMLElement} */ (parseHtml(html).firstElementChild);
  banner.setAttribute("role", "alert");
  document.querySelector("main")?.prepend(banner);
  newScreen();
  const isOutOfSight = banner.getBoundingClientRect().top < 0 || has("dialog[open]");
  if (isOutOfSight) notify(banner.querySelector("span")?.textContent);
  if (document.hidden) document.title = TITLE_MARK + document.title.replace(TITLE_MARK, "");
}

/** Most pages never make a sound, so they don't load the script for it. */
const chime = () => import("../html/sounds.js").then(({ play }) => play("paired")).catch(() => {});

async function show() {
  const shown = new Map(banners().map((banner) => [banner.dataset.alert, banner]));
  for (const [url, banner] of shown) {
    if (alerts.some((alert) => alert.url === url)) continue;
    banner.remove();
    settled.delete(url); // The next race of a series has the same address.
  }
  const added = alerts.filter(({ url }) => !shown.has(url));
  added.forEach(addBanner);

  const destination = alerts.find(mayLeaveFor);
  if (destination) settled.add(destination.url);
  if (destination || added.some(({ url }) => !settled.has(url))) await chime();
  if (destination) location.assign(destination.url);
}

const socket = connect(`/ws/alerts/${listQuery}`, {
  isBackground: true,
  needsPlayer: true,
  // Nothing can be sent while a socket's first message is being handled.
  onLink: (isUp) => isUp && reportSeen(socket.send),
  onSignal(signal) {
    if (signal.type === "waiting") {
      showWaiting(signal);
      reportSeen(socket.send);
    }
    if (signal.type !== "alerts") return;
    alerts = signal.alerts.filter((/** @type {Alert} */ alert) => !isShownByPage(alert));
    for (const { url, isUrgent, isUnderWay } of alerts) {
      if (!isUrgent || (isUnderWay && isFirstNews)) settled.add(url);
    }
    isFirstNews = false;
    show();
  },
});

document.addEventListener("visibilitychange", () => {
  reportSeen(socket.send);
  if (document.hidden || !alerts.length) return;
  document.title = document.title.replace(TITLE_MARK, "");
  show();
});

// Tabs that were opened before the visitor became a player load this script when they hear this.
new BroadcastChannel(PLAYER_CHANNEL).postMessage("");
