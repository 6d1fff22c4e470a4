// Keeps the events on a club's page up to date. Each new one is announced through the inbox.

import { newScreen } from "../config/site.js";
import { showClosingTimes } from "../races/closing-time.js";
import { parseHtml } from "../realtime/socket.js";

const lists = /** @type {HTMLElement} */ (document.getElementById("event-lists"));
const address = `${lists.dataset.address}`;

/** @type {string | undefined} */
let lastWaiting;
let latestRequest = 0;

document.addEventListener("inbox:changed", (event) => {
  /** @type {string[]} */
  const urls = /** @type {CustomEvent} */ (event).detail;
  const ofClub = urls.filter((url) => url.startsWith(address)).sort();
  const hasChanged =
    lastWaiting === undefined
      ? ofClub.some((url) => !lists.querySelector(`[href="${url}"]`))
      : lastWaiting !== ofClub.join();
  lastWaiting = ofClub.join();
  if (hasChanged) refresh();
});

// After Back, the browser may show the page as it was before the game.
addEventListener("pageshow", (event) => event.persisted && refresh());

async function refresh() {
  const request = ++latestRequest;
  const reply = await fetch(`${address}?section`).catch(() => null);
  const html = reply?.ok ? await reply.text().catch(() => "") : "";
  if (request !== latestRequest) return;
  if (!html) {
    lastWaiting = "unknown"; // The inbox's next message makes it try again.
    return;
  }
  const focused = lists.querySelector(":focus")?.id;
  lists.replaceChildren(parseHtml(html));
  showClosingTimes(lists);
  if (focused) document.getElementById(focused)?.focus();
  newScreen();
}
