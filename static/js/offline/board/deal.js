// What the server gives a page so that it can play its slot offline, and the games made from that.

import { request } from "../../config/site.js";
import { openingBoard } from "../../rules/chance.js";
import { readTiles } from "../../rules/rules.js";
import { newGame, randomName, tileOf } from "../games.js";
import { fragmentOf, hasWords, store } from "../page.js";

/**
 * @import {Game} from "../games.js"
 *
 * @typedef {object} Deal games/solo/offline/boards.py writes it.
 * @property {string} deal The server's signature.
 * @property {import("../games.js").Board} opening
 * @property {string} tiles The first ones, or all of them if there is no seed.
 * @property {string} seed Empty for an endless game or a daily.
 * @property {boolean} isRanked Whether going on with the browser's own tiles costs a rank.
 * @property {boolean} isOnRecord
 * @property {boolean} hasOneAttempt
 */

const { slot = "", deal: dealUrl = "" } = document.getElementById("controls")?.dataset ?? {};

export { slot };

/** @returns {Deal | undefined} */
export function readDeal() {
  const data = document.getElementById("offline-board-data")?.textContent;
  return data ? JSON.parse(data) : undefined;
}

/** Add to the page what a cached page has inside it. If the server is away, the cache may have it. */
export async function loadDeal() {
  const html = await fromServer()
    .catch(fromCache)
    .catch(() => "");
  const parts = fragmentOf(html).getElementById("offline-board");
  if (hasWords()) parts?.querySelector("#offline-words")?.remove();
  if (parts) document.body.append(parts);
}

async function fromServer() {
  const reply = await request(dealUrl);
  if (!reply.headers.has("Tiledeck-Release")) throw new Error("A proxy has answered.");
  return reply.ok ? reply.text() : "";
}

/** The slot's cached page, from a pack in the form that config/pages/offline.py gives it. */
async function fromCache() {
  const name = slot.startsWith("/daily/") ? "today" : "lasting";
  const pack = await caches.match(`/offline/pages/${name}/`);
  /** @type {{lines: string[], pages: Record<string, number[]>}} */
  const { lines, pages } = (await pack?.json()) ?? {};
  return pages[slot].map((number) => lines[number]).join("\n");
}

/**
 * A game at its opening. An endless one gets the browser's own tiles.
 *
 * @param {Deal} deal
 */
export function freshGame(deal) {
  const { opening } = deal;
  if (opening.goal) return gameFrom(deal, opening.cells);
  const seed = randomName();
  return { ...gameFrom(deal, openingBoard(opening.cells.length, seed)), later: { after: 0, seed } };
}

/**
 * A game that has no run yet, and opens with these cells.
 *
 * @param {Deal} deal
 * @param {number[]} cells
 */
export const gameFrom = ({ deal, opening, tiles, seed }, cells) =>
  newGame({
    player: store.progress.player,
    slot,
    deal,
    now: { ...opening, cells },
    tiles: readTiles(tiles),
    later: seed ? { after: 0, seed } : null,
  });

/**
 * A copy of the server's run, with what it takes to play it to its end. Nothing, if the run began
 * under other terms or tiles than the deal has.
 *
 * @param {Game} game
 * @param {Deal} deal
 * @returns {Game | undefined}
 */
export function withDeal(game, deal) {
  if (game.deal) return game;
  if (!game.now.goal) return { ...game, deal: deal.deal };
  const [dealt, first] = [freshGame(deal), game.checkpoints[0].moves];
  // A coached run has marks of its own, which are out of reach.
  /** @type {(game: Game) => string} */
  const termsOf = ({ now }) =>
    JSON.stringify([now.goal, now.limit, game.now.isCoached || [now.twoStars, now.threeStars]]);
  const hasSameTiles = game.tiles.every(
    (tile, index) => JSON.stringify(tile) === JSON.stringify(tileOf(dealt, first + index)),
  );
  if (!hasSameTiles || termsOf(game) !== termsOf(dealt)) return;
  return { ...game, deal: deal.deal, tiles: dealt.tiles.slice(first), later: dealt.later };
}
