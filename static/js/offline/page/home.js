// Fills in the cached home page with what is waiting for the player, and what they have earned.

import { formatNumber, say } from "../../config/site.js";
import { paint } from "../../html/board.js";
import { bestScore, hasEnded, roundsEarned } from "../games.js";
import { fromTemplate, sayCounted, store } from "./page.js";

/**
 * @typedef {Record<string, {title: string, cells: number[]}>} Slots By their addresses.
 * @typedef {{slot: string, text: string, cells?: number[]}} Item
 */

const MOST_ITEMS = 3;
const DAILY = "/daily/";

export function drawHome() {
  const slotData = document.getElementById("slots");
  if (!slotData) return;
  /** @type {Slots} */
  const slots = JSON.parse(slotData.textContent ?? "");
  const [{ progress }, games] = [store, store.accepted()];
  const latest = new Map(games.map((game) => [game.slot, game]));
  const inProgress = [...latest.values()].filter((game) => game.now.moves && !hasEnded(game));
  const dailySlot = Object.keys(slots).find((slot) => slot.startsWith(DAILY)) ?? "";
  const attempt = latest.get(dailySlot);
  const isDailyDone = !!attempt && hasEnded(attempt);
  const { stars, open } = roundsEarned(progress, games);
  const round = progress.rounds[open - 1];

  for (const slot of ["/classic/", "/easy/"]) {
    const best = bestScore(progress, games, slot);
    if (best) write(slot, ".standing", say("best", { score: formatNumber(best) }));
    if (inProgress.some((game) => game.slot === slot)) write(slot, ".muted", say("in-progress"));
  }
  if (round) {
    write("/rounds/", ".muted", say("at-round", { number: round.match(/\d+/)?.[0] }));
    const earned = stars.reduce((sum, count) => sum + count, 0);
    write("/rounds/", ".standing", ` ${say("stars-earned", { earned })}`);
  }
  const streak = progress.daily?.[isDailyDone ? "after" : "before"].streak ?? 0;
  write(DAILY, ".standing", ` ${say("streak", { streak })}`);
  const isNewDay = !!progress.daily && Date.now() >= progress.daily.endsAt;
  if (isDailyDone) write(DAILY, ".muted", say(isNewDay ? "no-new-daily" : "done"));

  if (!progress.player && !games.length) return;
  /** @type {Item[]} */
  const items = inProgress
    .sort((one, other) => other.order - one.order)
    .map(({ slot, now }) => ({ slot, text: standingIn(now), cells: now.cells }));
  if (dailySlot && !attempt) {
    const text = lineOf(DAILY, ".muted")?.textContent ?? "";
    items.splice(1, 0, { slot: dailySlot, text });
  }
  for (const slot of ["/classic/", round]) {
    if (!items.some((item) => item.slot === slot)) items.push({ slot, text: say("new-game") });
  }
  const shown = items.filter(({ slot }) => slots[slot]).slice(0, MOST_ITEMS);
  document.getElementById("solo-items")?.append(...shown.map((item) => card(item, slots)));
}

/** @param {import("../games.js").Board} board */
const standingIn = ({ goal, limit = 0, moves, score }) =>
  goal ? sayCounted("moves-to-go", limit - moves) : sayCounted("points-so-far", score);

/**
 * @param {string} url Of a mode in the list of ways to play alone.
 * @param {string} part
 */
const lineOf = (url, part) =>
  document.querySelector(`.mode [href="${url}"]`)?.closest(".mode")?.querySelector(part);

/**
 * Replace the words of a mode's line, and keep its icon.
 *
 * @param {string} url
 * @param {string} part
 * @param {string} text
 */
function write(url, part, text) {
  const line = lineOf(url, part);
  line?.replaceChildren(...line.children, text);
}

/**
 * @param {Item} item
 * @param {Slots} slots
 */
function card({ slot, text, ...game }, slots) {
  const { title, cells } = { ...slots[slot], ...game };
  const item = fromTemplate("solo-item");
  Object.assign(item.querySelector("a") ?? {}, { href: slot, textContent: title });
  item.querySelector("p")?.append(text);
  const board = item.querySelector(".board");
  board?.append(...fromTemplate(`board-of-${cells.length}`).children);
  paint(board, cells);
  return item;
}
