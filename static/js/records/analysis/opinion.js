// Keeps the coach's opinion in step with the board. There is one request at a time, always about
// the latest board. The quick figures come first, and survival once the board has stood still.

import { morph } from "../../html/morph.js";
import { addressOf, byId, speak } from "./elements.js";
import { askServer } from "./server.js";

const STILL_MS = 400;

/** @type {number[] | undefined} */
let wanted;
let isAsking = false;
let survivalTimer = 0;

/**
 * Show the opinion of this board. Without one, hide it.
 *
 * @param {number[]} [cells]
 */
export function weigh(cells) {
  wanted = cells;
  clearTimeout(survivalTimer);
  byId("best-arrow").hidden = byId("failure").hidden = true;
  byId("opinion").setAttribute("aria-busy", "true");
  if (cells) askAbout(cells, false);
  else byId("opinion").hidden = true;
}

/**
 * @param {number[]} cells
 * @param {boolean} withSurvival
 */
async function askAbout(cells, withSurvival) {
  if (isAsking) return;
  isAsking = true;
  const reply = await askServer(addressOf(cells) + (withSurvival ? "" : "&survival=later"));
  isAsking = false;
  if (cells !== wanted) {
    if (wanted) askAbout(wanted, false);
  } else if (reply.text === undefined) {
    // The quick figures still hold if only survival is missing.
    byId("opinion").hidden = !withSurvival;
    byId("failure").hidden = false;
    /** @type {Element} */ (byId("failure").firstElementChild).textContent = reply.refusal;
  } else {
    showOpinion(reply.text);
    const { state } = byId("opinion").dataset;
    if (state === "partial") survivalTimer = setTimeout(askAbout, STILL_MS, cells, true);
    else speak(byId("opinion").querySelector("h2")?.textContent ?? "");
  }
}

/** @param {string} html */
function showOpinion(html) {
  morph(byId("opinion"), new DOMParser().parseFromString(html, "text/html").body.firstElementChild);
  const { best } = byId("opinion").dataset;
  Object.assign(byId("best-arrow"), { className: `hint-arrow to-${best}`, hidden: !best });
}
