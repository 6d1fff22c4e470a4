// Switches Web Push on and off, and keeps this browser's subscription in step with the server's.

import { notify, request, say } from "../../config/site.js";

const SUBSCRIBE_TIMEOUT_MS = 20_000;

const root = document.documentElement;
const isSupported = "serviceWorker" in navigator && "PushManager" in window;
/** The server's copy of the subscription. A page has it only if the player has switched push on. */
const stored = /** @type {HTMLMetaElement | null} */ (document.querySelector("meta[name=push]"));

/** @type {PushSubscription | null | undefined} */
let subscription;

/** The server refused, with a sentence for the player. */
class Refusal extends Error {}

/** @param {boolean} isOn */
function showState(isOn) {
  if (!isSecureContext) root.dataset.push = "needs-https";
  // Only iOS has `standalone`, and there only a site on the Home Screen gets push.
  else if (!isSupported && "standalone" in navigator) root.dataset.push = "needs-home-screen";
  else if (!isSupported) root.dataset.push = "unsupported";
  else if (Notification.permission === "denied") root.dataset.push = "denied";
  else root.dataset.push = isOn && Notification.permission === "granted" ? "on" : "off";
}

/**
 * @param {"key" | "on" | "off"} step
 * @param {Record<string, string>} [fields]
 */
async function post(step, fields) {
  const reply = await request(`/inbox/push/${step}/`, {
    method: "POST",
    body: new URLSearchParams(fields),
    // With this header, the site refuses in a sentence and not in a page.
    headers: { "HX-Request": "true" },
  }).catch(() => null);
  if (reply?.ok) return reply.text();
  const isSentence = reply?.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Refusal((isSentence && (await reply?.text())) || say("unreachable"));
}

/** Always a new one, so that nothing which was sent to an earlier player here can still arrive. */
async function newSubscription() {
  const applicationServerKey = await post("key");
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function subscribe() {
  // A browser that can't reach its push service may never answer.
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, SUBSCRIBE_TIMEOUT_MS));
  subscription = await Promise.race([newSubscription(), timeout]);
  await post("on", { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
}

function unsubscribe() {
  subscription?.unsubscribe().catch(() => {});
  subscription = null;
  closeNotifications(() => true);
}

async function switchOn() {
  // Safari asks the player only if this is the first thing that their tap does.
  if ((await Notification.requestPermission()) !== "granted") {
    showState(false);
    throw new Refusal(say("push-not-allowed"));
  }
  await subscribe();
  showState(true);
  notify(say("push-on"));
}

async function switchOff() {
  await post("off");
  unsubscribe();
  showState(false);
  notify(say("push-off"));
}

/** Browsers and push services drop subscriptions, and another player may have left one here. */
async function keepInStep() {
  const registration = await navigator.serviceWorker.getRegistration();
  subscription = await registration?.pushManager.getSubscription();
  if (!stored) return unsubscribe();
  const isCurrent =
    subscription?.endpoint === stored.content && stored.dataset.language === root.lang;
  if (!isCurrent && Notification.permission === "granted") await subscribe();
}

/** @param {(url: string) => boolean} isStale Gets the address that a notification leads to. */
export async function closeNotifications(isStale) {
  if (!isSupported) return;
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    for (const shown of (await registration?.getNotifications()) ?? []) {
      if (isStale(shown.data.url)) shown.close();
    }
  } catch {
    // Some private windows refuse service workers, and they show no notifications either.
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-push-switch]");
  if (!button || root.hasAttribute("data-push-busy")) return;
  root.toggleAttribute("data-push-busy", true);
  try {
    await (button.getAttribute("data-push-switch") === "on" ? switchOn() : switchOff());
  } catch (error) {
    notify(error instanceof Refusal ? error.message : say("push-failed"));
  }
  root.toggleAttribute("data-push-busy", false);
});

// The server ends push at a log-out. This also stops what the push service is still holding.
document.addEventListener("submit", ({ target }) => {
  if (/** @type {Element} */ (target).matches('[action="/accounts/logout/"]')) unsubscribe();
});

showState(stored !== null);
// A page that was drawn for a visitor, such as one kept for offline play, can't know what is wanted.
if (isSupported && document.getElementById("waiting-badge")) {
  keepInStep().catch(() => showState(false));
}
