// What a page says about offline play.

import { say } from "../../config/site.js";
import { fromTemplate, store } from "./page.js";

export const isOffline = () => "offline" in document.documentElement.dataset;

/**
 * Show or remove the mark in the top bar.
 *
 * @param {boolean} isNowOffline
 */
export function setOffline(isNowOffline) {
  if (isNowOffline === isOffline()) return;
  document.documentElement.toggleAttribute("data-offline", isNowOffline);
  if (isNowOffline) document.querySelector(".top .who")?.before(fromTemplate("offline-mark"));
  else document.querySelector(".offline-mark")?.remove();
}

/** @param {string} text */
export function showBanner(text) {
  const banner = Object.assign(document.createElement("p"), { className: "banner" });
  banner.setAttribute("role", "alert");
  banner.textContent = text;
  document.getElementById("main")?.prepend(banner);
}

/**
 * One banner for each reason why games were refused. They stay until the player decides.
 *
 * @param {() => void} retry
 */
export function showRefusals(retry) {
  for (const banner of document.querySelectorAll(".refusal")) banner.remove();
  for (const reason of new Set(store.games().flatMap((game) => game.refusal ?? []))) {
    const banner = fromTemplate("refusal");
    const textContent = say("refused", { reason });
    banner.prepend(Object.assign(document.createElement("span"), { textContent }));
    banner.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      for (const game of store.games().filter(({ refusal }) => refusal === reason)) {
        if (target.value === "discard") store.remove(game);
        else store.save({ ...game, refusal: undefined });
      }
      banner.remove();
      retry();
    });
    document.getElementById("main")?.prepend(banner);
  }
}

/**
 * Say whether the player can rely on offline play. Good news goes in the menu, and bad on the page.
 *
 * @param {boolean} isReady
 */
export function showReadiness(isReady) {
  document.getElementById("offline-readiness")?.remove();
  const line = Object.assign(document.createElement("p"), { id: "offline-readiness" });
  line.className = isReady ? "fine" : "banner error";
  line.textContent = say(isReady ? "ready" : "no-storage");
  if (isReady) document.getElementById("menu")?.append(line);
  else document.querySelector(".play .aside, .home")?.prepend(line);
}
