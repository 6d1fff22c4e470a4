// The page's side of the service worker, which keeps the site's pages and files for offline use.

import { pageRelease } from "../../config/site.js";
import { showReadiness } from "./messages.js";
import { store } from "./page.js";

const TRIAL_CACHE = "tiledeck-room";
const CACHE_ROOM_NEEDED = 2_000_000;

let hasAskedToPersist = false;

/** Ask the browser not to clear the site's storage when it is short of room. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Install the service worker or bring its pages up to date, and tell the player how that went. */
export async function updateCache() {
  const hasRoom = store.hasRoom();
  if (!hasRoom) showReadiness(false);
  try {
    // Plain HTTP has no service workers.
    const registration = await navigator.serviceWorker?.register("/service-worker.js");
    if (!registration) return;
    const worker = await activeWorker(registration);
    const answer = worker && (await ask(worker, store.progress.editions));
    if (answer && answer.release !== pageRelease) registration.update().catch(() => {});
    if (answer?.isReady) showReadiness(hasRoom);
    else if (answer?.isFull || (await isAlmostFull())) showReadiness(false);
  } catch (error) {
    // Any other failure is the connection's, and the next page tries again.
    if (/Security|NotSupported/.test(`${error}`)) showReadiness(false);
  }
}

/**
 * A failed install gives no reason, so this is how a lack of room is told from a lost connection.
 * It has to write something, since Chrome's `storage.estimate()` always reports gigabytes free.
 */
async function isAlmostFull() {
  try {
    const cache = await caches.open(TRIAL_CACHE);
    await cache.put("/", new Response(new Uint8Array(CACHE_ROOM_NEEDED)));
    return false;
  } catch {
    return true;
  } finally {
    await caches.delete(TRIAL_CACHE);
  }
}

/**
 * The registration's worker, once any install that is under way has succeeded or failed.
 *
 * @param {ServiceWorkerRegistration} registration
 */
async function activeWorker(registration) {
  const next = registration.installing ?? registration.waiting;
  while (next && !["activated", "redundant"].includes(next.state)) {
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active;
}

/**
 * @param {ServiceWorker} worker
 * @param {Record<string, string>} editions
 * @returns {Promise<{release: string, isReady: boolean, isFull: boolean}>}
 */
function ask(worker, editions) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ editions }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
