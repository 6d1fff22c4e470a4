// What a live page needs: a socket that comes back by itself, and a screen that stays on.
// htmx's own socket waits up to a minute to come back, too long under a clock.

import {
  clearStatus,
  isOtherRelease,
  onWake,
  pageRelease,
  request,
  say,
  setStatus,
} from "../config/site.js";
import { Link } from "./socket/link.js";
import { ScreenLock } from "./socket/wake-lock.js";

const QUIET_MS = 1200; // A shorter break isn't worth a notice.

/**
 * @typedef {object} Options
 * @property {(fragment: DocumentFragment) => void} [onHtml] Gets each partial.
 * @property {(signal: {type: string} & Record<string, any>) => void} [onSignal] Gets each JSON message.
 * @property {(isUp: boolean) => void} [onLink] Clocks should stand still while this is false.
 * @property {() => void} [onOffline] Called once a break is worth showing.
 * @property {boolean} [hasClock] Notice a silence within three seconds.
 * @property {boolean} [needsPlayer] Say so if the player has been logged out.
 * @property {string} [probe] Answers 403 or 404 when the socket would be refused. The page's address by default.
 * @property {boolean} [closesWhileHidden]
 * @property {boolean} [isBackground] The page works without it, so a break isn't mentioned.
 */

/**
 * Keep a socket open to `path`. `send` is false if it couldn't send.
 *
 * @param {string} path
 * @param {Options} options
 */
export function connect(path, options) {
  const { onHtml, onSignal, onLink, onOffline } = options;
  const { hasClock, needsPlayer, probe, closesWhileHidden, isBackground } = options;
  const address = new URL(path, location.href.replace(/^http/, "ws"));
  // The page keeps its language even if another tab chooses a new one.
  address.searchParams.set("language", document.documentElement.lang);
  address.searchParams.set("release", pageRelease);
  if (hasClock) address.searchParams.set("clock", "1");
  if (needsPlayer) address.searchParams.set("player", "needed");
  /** @type {number | undefined} */
  let noticeTimer;

  function newSocket() {
    if (!(closesWhileHidden && document.hidden)) return new WebSocket(address);
    onOffline?.();
    return null;
  }

  /** @param {string} text */
  function warn(text) {
    setStatus("connection", text);
    onOffline?.();
  }

  /** @param {string} [reason] */
  function onTrouble(reason) {
    if (isBackground) return;
    if (reason) {
      clearTimeout(noticeTimer);
      warn(reason);
    } else noticeTimer ??= setTimeout(warn, QUIET_MS, say("reconnecting"));
  }

  /** @param {boolean} isUp */
  function showLink(isUp) {
    if (isUp && !isBackground) {
      clearTimeout(noticeTimer);
      noticeTimer = undefined;
      clearStatus("connection");
    }
    onLink?.(isUp);
  }

  const link = new Link(
    {
      newSocket,
      isServerBack: () => (isBackground ? isServerUp() : isServed(probe ?? location.href)),
      onHtml: (html) => onHtml?.(parseHtml(html)),
      onSignal: (signal) => onSignal?.(signal),
      onLink: showLink,
      onTrouble,
      onRelease: (release) => isOtherRelease(release ?? pageRelease),
      onLoggedOut: () => isBackground || showLoggedOut(),
      hasClock,
      isBackground,
    },
    window,
  );

  addEventListener("offline", () => link.lose());
  addEventListener("pagehide", () => link.close());
  document.addEventListener("visibilitychange", () => {
    if (closesWhileHidden && document.hidden) link.open();
  });
  onWake(() => link.check());
  link.open();

  return {
    reopen: () => link.open(),
    /** @param {object} message */
    send: (message) => link.send(message),
  };
}

/** @param {string} html */
export function parseHtml(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/**
 * Browsers delay a socket by up to five seconds after many have failed, and a refused handshake
 * looks like any other failure. So the page itself is asked for, and reloaded if it is now refused.
 *
 * @param {string} url
 */
async function isServed(url) {
  const reply = await request(url, { method: "HEAD" }).catch(() => null);
  if (!reply) return false;
  if (reply.status !== 403 && reply.status !== 404) return reply.status < 500;
  location.reload();
  return false;
}

/** Asks for a small file that every site has. */
async function isServerUp() {
  const reply = await request("/robots.txt", { method: "HEAD" }).catch(() => null);
  return reply !== null && reply.status < 500;
}

function showLoggedOut() {
  const next = encodeURIComponent(location.pathname + location.search);
  location.assign(`/accounts/logged-out/?next=${next}`);
}

const tapHint = { isAllowed: true, isLockRefused: false, hasBeenTapped: false };

/**
 * A page that was reached by a link hasn't been tapped, so on an iPhone it must ask for a tap.
 *
 * @param {Partial<typeof tapHint>} change
 */
function updateTapHint(change) {
  const { isAllowed, isLockRefused, hasBeenTapped } = Object.assign(tapHint, change);
  const mayHelp = isLockRefused && !hasBeenTapped && matchMedia("(pointer: coarse)").matches;
  setStatus("screen", isAllowed && mayHelp ? say("tap-to-stay-on") : "");
}

// Browsers offer the lock only on HTTPS, and only to a page that is shown.
const screenLock = new ScreenLock(
  () => (document.hidden ? undefined : navigator.wakeLock?.request("screen")),
  (isLockRefused) => updateTapHint({ isLockRefused }),
);

function onTap() {
  updateTapHint({ hasBeenTapped: true });
  screenLock.renew();
}

for (const type of ["touchend", "click", "keydown"]) addEventListener(type, onTap, true);
document.addEventListener("visibilitychange", () => screenLock.renew());

/**
 * Say whether the player is waiting on other people, so that the screen mustn't go dark.
 *
 * @param {boolean} isWanted
 * @param {{asksForTap?: boolean}} [options] False where the player is about to tap anyway.
 */
export function keepAwake(isWanted, { asksForTap = true } = {}) {
  updateTapHint({ isAllowed: asksForTap });
  screenLock.want(isWanted);
}
