// The badge and the list of what is waiting, which the alerts' socket keeps up to date.

import { newScreen } from "../config/site.js";
import { parseHtml } from "../realtime/socket.js";
import { closeNotifications } from "./inbox/push.js";

/** A page that has had no input for this long may be on a screen that nobody is looking at. */
const ATTENTION_MS = 120_000;

const badge = document.getElementById("waiting-badge");
const list = /** @type {HTMLElement | null} */ (document.querySelector("[data-inbox]"));

/** What the socket's address needs for its messages to include this page's list. */
export const listQuery = list ? `?list=${list.dataset.inbox}` : "";

/** @type {string[]} */
let waitingUrls = [];
let lastInputAt = Date.now();

for (const type of ["pointerdown", "pointermove", "keydown", "visibilitychange"]) {
  addEventListener(type, noteInput, { capture: true, passive: true });
}

function noteInput() {
  lastInputAt = Date.now();
}

/** @param {Record<string, any>} news Its `urls` are those of all the items. */
export function showWaiting({ urls, html }) {
  waitingUrls = urls;
  const count = waitingUrls.filter((url) => url !== location.pathname).length;
  if (badge?.lastElementChild) {
    badge.hidden = !count;
    badge.lastElementChild.textContent = `${count}`;
  }
  if (list) replaceItems(list, parseHtml(html));
  document.dispatchEvent(new CustomEvent("inbox:changed", { detail: urls }));
  closeNotifications((url) => !waitingUrls.includes(url));
}

/**
 * @param {HTMLElement} shown
 * @param {DocumentFragment} items
 */
function replaceItems(shown, items) {
  /** @param {ParentNode} parent */
  const markup = (parent) => [...parent.children].map((item) => item.outerHTML).join("");
  if (markup(items) === markup(shown)) return;
  const focused = shown.querySelector(":focus")?.getAttribute("href");
  shown.replaceChildren(items);
  [...shown.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
  newScreen();
}

/**
 * If the player is looking at an item's page, tell the server, which then pushes nothing about it.
 *
 * @param {(message: object) => unknown} send
 */
export function reportSeen(send) {
  const isLooking = !document.hidden && Date.now() - lastInputAt < ATTENTION_MS;
  if (!isLooking || !waitingUrls.includes(location.pathname)) return;
  send({ type: "seen", url: location.pathname });
  closeNotifications((url) => url === location.pathname);
}
