// Ignores a held key or the second tap of a double tap when the screen has changed under it. The
// screen is new when a page loads, when a dialog opens or closes, and when a script calls
// `newScreen`.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;
/** Someone who keeps tapping for this long has seen the new screen, so their taps count. */
const LONGEST_RUN_ON_MS = 1000;
const LAST_PRESS = "press";

/** The keys that have gone down on this screen. */
const ownKeys = new Set();
/** The latest press of a finger or a mouse. `at` is when it ended, or began if it hasn't. */
let press = { x: 0, y: 0, at: 0, pointerId: 0 };
let isPressOld = true;
let shownAt = Date.now();

/** Call this when other controls have taken the place of those that the player was using. */
export function newScreen() {
  ownKeys.clear();
  isPressOld = true;
  shownAt = Date.now();
  // This ends a swipe that is under way.
  dispatchEvent(new PointerEvent("pointercancel", { pointerId: press.pointerId }));
}

const isPressRecent = () => Date.now() - press.at < DOUBLE_TAP_MS;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Hear of an event before any other listener does.
 *
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
const listenFirst = (type, listener) => addEventListener(type, listener, true);

listenFirst("keydown", (event) => {
  if (!event.repeat) {
    ownKeys.add(event.code);
    press.at = 0; // Taps with a key between them are no double tap.
  } else if (!ownKeys.has(event.code)) ignore(event);
});

listenFirst("pointerdown", ({ x, y, pointerId }) => {
  const isSecondTap = isPressRecent() && Math.hypot(x - press.x, y - press.y) < DOUBLE_TAP_PX;
  isPressOld &&= isSecondTap && Date.now() - shownAt < LONGEST_RUN_ON_MS;
  press = { x, y, at: Date.now(), pointerId };
});

listenFirst("pointerup", () => {
  press.at = Date.now();
});

// A click from a key, a script or a screen reader has no `detail`, or follows no press.
listenFirst("click", (event) => {
  if (event.detail && isPressOld && isPressRecent()) ignore(event);
});

new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.nodeName === "DIALOG")) newScreen();
}).observe(document, { subtree: true, attributeFilter: ["open"] });

// The first tap of a double tap may have been on the previous page.
try {
  const storage = sessionStorage;
  press = JSON.parse(storage.getItem(LAST_PRESS) ?? "null") ?? press;
  listenFirst("pagehide", () => storage.setItem(LAST_PRESS, JSON.stringify(press)));
} catch {
  // Storage can be blocked.
}
