// The tiles that a seed deals, for play without the server. The tests hold this to games/rules.

import { shake256 } from "../../vendor/js-sha3-0.13.0/sha3.min.js";

/** @typedef {{value: number, ranking: number[]}} Tile It lands on the first empty cell listed. */

const OPENING_TILES = 2;

/**
 * @param {number} cellCount
 * @param {string} seed
 * @param {number} number Of the tile in its game, counting the opening ones.
 * @returns {Tile}
 */
function comingTile(cellCount, seed, number) {
  const bits = 64 * (1 + cellCount);
  const digest = new DataView(shake256.arrayBuffer(`${seed}/tile/${number}`, bits));
  const cells = [...Array(cellCount).keys()];
  const ranks = cells.map((cell) => digest.getBigUint64(8 * (1 + cell)));
  return {
    value: digest.getBigUint64(0) % 10n === 0n ? 4 : 2,
    ranking: cells.sort((one, other) => Number(ranks[one] - ranks[other])),
  };
}

/**
 * The tile that follows the next move.
 *
 * @param {number} cellCount
 * @param {string} seed
 * @param {number} movesMade
 */
export const tileAfter = (cellCount, seed, movesMade) =>
  comingTile(cellCount, seed, OPENING_TILES + movesMade);

/**
 * @param {number} cellCount
 * @param {string} seed
 * @returns {number[]}
 */
export function openingBoard(cellCount, seed) {
  const cells = Array(cellCount).fill(0);
  for (let number = 0; number < OPENING_TILES; number++) {
    const { value, ranking } = comingTile(cellCount, seed, number);
    cells[ranking.filter((cell) => !cells[cell])[0]] = value;
  }
  return cells;
}
