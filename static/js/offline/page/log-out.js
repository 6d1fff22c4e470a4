// Logging out removes what the browser holds about the player, after a warning if any is unsent.

import { notify, request, say } from "../../config/site.js";
import { inBrowser } from "../../solo/outbox.js";
import { forgetPlayer, isWaiting } from "../games.js";
import { fromTemplate, hasWords, isCached, store } from "./page.js";
import { sync } from "./sync.js";

/** How long a log-out waits for one last upload before it warns. */
const LAST_TRY_MS = 2000;

const unsentLines = () =>
  inBrowser.store.all().filter(({ run }) => run.player === store.progress.player);
const hasUnsentPlay = () => store.games().some(isWaiting) || unsentLines().length > 0;

export function watchLogOut() {
  for (const form of document.forms) {
    if (!form.action.endsWith("/accounts/logout/")) continue;
    if (isCached) form.hidden = !store.progress.isAccount;
    form.addEventListener("submit", (event) => {
      // The next page finds another player here, and removes what the server already has.
      if (!hasWords() || !(isCached || hasUnsentPlay())) return;
      event.preventDefault();
      logOut(form.action);
    });
  }
}

/** @param {string} url */
async function logOut(url) {
  await Promise.race([sync(), new Promise((resolve) => setTimeout(resolve, LAST_TRY_MS))]);
  if (hasUnsentPlay() && !(await isConfirmed())) return;
  const reply = await request(url, { method: "POST" }).catch(({ cause }) => cause);
  if (!reply?.redirected) return notify(say("no-log-out"));
  for (const { key } of unsentLines()) inBrowser.store.remove(key);
  forgetPlayer(store);
  location.assign("/");
}

/** @returns {Promise<boolean>} */
function isConfirmed() {
  if (document.querySelector("dialog[open]")) return Promise.resolve(false);
  const dialog = /** @type {HTMLDialogElement} */ (fromTemplate("log-out-warning"));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "leave");
    });
  });
}
