// What a player has earned: what the server last said, and what the browser's games add to that.
// It is only for showing. The server works it all out again from the moves.

import { stars, stateOf } from "../../rules/rules.js";

/**
 * @import {Game} from "./game.js"
 * @typedef {{streak: number, html: string}} DailyPanel
 *
 * @typedef {object} Progress Slots are named by their addresses.
 * @property {string} player Empty for a visitor.
 * @property {boolean} isAccount
 * @property {{player: string, isAccount: boolean}} [former] Who it was until just now.
 * @property {number} fetchedAt
 * @property {string} fetchedFor The release and the language that `words` suits.
 * @property {string} words The HTML of solo/offline/words.html.
 * @property {Record<string, string>} editions Of the packs of pages that should be cached.
 * @property {string[]} rounds In the map's order.
 * @property {number} openRounds
 * @property {Record<string, number>} stars
 * @property {Record<string, number>} best
 * @property {{slot: string, endsAt: number, before: DailyPanel, after: DailyPanel}} [daily]
 */

/**
 * @param {string} player
 * @returns {Progress}
 */
export const noProgress = (player) => ({
  player,
  isAccount: false,
  fetchedAt: 0,
  fetchedFor: "",
  words: "",
  editions: {},
  rounds: [],
  openRounds: 1,
  stars: {},
  best: {},
});

/** @param {Game} game */
export const starsOf = ({ now }) =>
  stateOf(now) === "cleared" ? Number(stars(now, (now.limit ?? 0) - now.moves)) : 0;

/**
 * Each round's best stars, and how many rounds are open.
 *
 * @param {Progress} progress
 * @param {Game[]} games
 */
export function roundsEarned({ rounds, openRounds, stars: saved }, games) {
  const starsIn = (/** @type {string} */ slot) =>
    Math.max(saved[slot] ?? 0, ...games.filter((game) => game.slot === slot).map(starsOf));
  const earned = rounds.map(starsIn);
  const furthest = Math.max(0, ...earned.map((count, index) => (count ? index + 1 : 0)));
  return { stars: earned, open: Math.max(openRounds, Math.min(furthest + 1, rounds.length)) };
}

/**
 * @param {Progress} progress
 * @param {Game[]} games
 * @param {string} slot
 */
export function bestScore(progress, games, slot) {
  const counted = games.filter((game) => game.slot === slot && game.now.counts);
  return Math.max(progress.best[slot] ?? 0, ...counted.map(({ now }) => now.score));
}
