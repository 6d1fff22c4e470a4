// A racer's board runs ahead of the server. The browser remembers how far it got, so that the
// results can say what never arrived.

import { formatNumber } from "../config/site.js";

const STORAGE_KEY = "tiledeck-race-shown";

/** @typedef {{entry: string, moves: number, score: number}} Shown */

/** @returns {Shown | null} */
function furthestShown() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null; // Storage can be blocked.
  }
}

/** @param {string} entry */
export function rememberShownMoves(entry) {
  document.addEventListener("solo:shown", (event) => {
    const { moves, score } = /** @type {CustomEvent<Shown>} */ (event).detail;
    const before = furthestShown();
    if (before?.entry === entry && before.moves >= moves) return;
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ entry, moves, score }));
    } catch {
      // Storage can be blocked. The page has already said that late moves don't count.
    }
  });
}

/** @param {HTMLElement} banner Its data is what the server counted. */
function tellOfLateMoves(banner) {
  const shown = furthestShown();
  if (!shown || shown.entry !== banner.dataset.entry) return;
  const moves = shown.moves - Number(banner.dataset.moves);
  const points = Math.max(0, shown.score - Number(banner.dataset.score));
  if (moves <= 0) return;
  banner.textContent = `${banner.textContent}`
    .replace("{moves}", formatNumber(moves))
    .replace("{points}", formatNumber(points));
  banner.hidden = false;
}

const banner = document.getElementById("late-moves");
if (banner) tellOfLateMoves(banner);
