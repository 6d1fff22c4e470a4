// Makes games out of an outbox's run, so that it can go on if the connection is lost.

import { afterKeepGoing, afterMove, newGame, positionAfter, tileOf } from "./game.js";

/** @import {Game} from "./game.js" */

/** How many of the moves that were made online can be undone offline. */
const UNDO_MOVES = 32;

/**
 * @param {string} slot
 * @param {any} run As an outbox holds it.
 */
export function gameOfRun(slot, { id, ticket, version, player, tiles, browserTiles, ...now }) {
  const [after, seed] = browserTiles?.split(",") ?? [];
  const later = seed ? { after: Number(after), seed } : null;
  return newGame({ player, slot, runId: id, ticket, version, now, tiles, later });
}

/**
 * The game of a line that an outbox has set aside, as far as its tiles are known.
 *
 * @param {import("../../solo/outbox.js").StoredLine} line
 * @param {number} time
 */
export function gameOfLine({ slot, run, inputs }, time) {
  let game = { ...gameOfRun(slot, run), isAside: true };
  for (const input of inputs) {
    const next = input === "keep going" ? afterKeepGoing(game) : afterMove(game, input, time);
    if (!next) break;
    game = { ...next, isAside: true };
  }
  return game;
}

/**
 * The copy of a run as the server has just confirmed it, with its latest moves if they are known.
 *
 * @param {Game | undefined} earlier The slot's copy until now.
 * @param {string} letters The moves that the page has sent since that copy.
 * @param {Game} confirmed It has no moves of its own.
 * @returns {Game}
 */
export function follow(earlier, letters, confirmed) {
  if (earlier?.runId !== confirmed.runId) return confirmed;
  const { id, order, revision } = earlier;
  const same = { ...confirmed, id, order, revision, sentRevision: revision };
  if (confirmed.now.goal) return same;

  const sent = { ...earlier, moves: earlier.moves + letters };
  const [first, last] = [earlier.checkpoints[0].moves, confirmed.now.moves];
  const from = Math.max(first, last - UNDO_MOVES);
  const start = from <= last && positionAfter(sent, from);
  if (!start) return same;
  const pastTiles = Array.from({ length: last - from }, (_, index) => tileOf(sent, from + index));
  const followed = {
    ...same,
    checkpoints: [start],
    moves: sent.moves.slice(from - first, last - first),
    tiles: [...pastTiles.filter((tile) => tile !== undefined), ...confirmed.tiles],
  };
  // The run may have gone another way, in another tab or on another device.
  const arrivesThere = `${positionAfter(followed, last)?.cells}` === `${confirmed.now.cells}`;
  return arrivesThere && !pastTiles.includes(undefined) ? followed : same;
}
