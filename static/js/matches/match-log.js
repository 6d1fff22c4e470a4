// The whole log of a practice match with open scores. It is fetched a page at a time, from the end.

import { notify, request, say } from "../config/site.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("whole-log"));
const turns = /** @type {HTMLElement} */ (document.getElementById("log-turns"));
const opener = /** @type {HTMLElement} */ (document.getElementById("open-log"));

/**
 * A page of the log, or null once the player has been told that there is none.
 * @param {string} url
 * @returns {Promise<DocumentFragment | null>}
 */
async function fetchPage(url) {
  try {
    const reply = await request(url);
    if (reply.ok) return document.createRange().createContextualFragment(await reply.text());
  } catch {
    // A lost connection gets the same notice as a refusal.
  }
  notify(say("no-log"));
  return null;
}

async function showLastPage() {
  const page = await fetchPage(opener.dataset.url ?? "");
  if (!page) return;
  turns.replaceChildren(page);
  if (!dialog.open) dialog.showModal();
  turns.scrollTop = turns.scrollHeight;
}

/** @param {HTMLElement} button */
async function showEarlierPage(button) {
  const page = await fetchPage(button.dataset.earlier ?? "");
  // The button has gone if this is the second of two taps, or if the log was opened afresh.
  if (!page || !button.isConnected) return;
  const fromEnd = turns.scrollHeight - turns.scrollTop;
  turns.querySelector("tbody")?.prepend(...page.querySelectorAll("tbody tr"));
  button.replaceWith(...page.querySelectorAll("[data-earlier]"));
  // The rows that the player was reading stay where they were.
  turns.scrollTop = turns.scrollHeight - fromEnd;
  turns.focus({ preventScroll: true });
}

opener.addEventListener("click", showLastPage);
turns.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.earlier) showEarlierPage(target);
});
