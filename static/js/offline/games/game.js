// A game that the browser can play by itself, and the pure functions that play it.

import { tileAfter } from "../../rules/chance.js";
import { advance, DIRECTIONS, stateOf } from "../../rules/rules.js";

/**
 * @import {Tile} from "../../rules/chance.js"
 * @typedef {{cells: number[], score: number, moves: number, tally: number}} Position
 * @typedef {{kind: string, tile: number, target: number}} Goal
 *
 * @typedef {object} Terms
 * @property {Goal} [goal]
 * @property {number} [limit]
 * @property {number} [twoStars]
 * @property {number} [threeStars]
 *
 * @typedef {{keptGoing: boolean, counts: boolean, isCoached?: boolean}} Flags
 * @typedef {Position & Terms & Flags} Board What rules.js plays.
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} order Of a slot's games, the one with the highest is shown.
 * @property {string} player Whose it is. Empty for a visitor.
 * @property {string} slot The address of its page.
 * @property {string} deal The server's signature of its terms.
 * @property {number} revision How many changes have been made to it in this browser.
 * @property {number} sentRevision How many of those the server has.
 * @property {string} [refusal] Why the server won't save it.
 * @property {string} [ticket] Stands in for the deal, in a game that the outbox has set aside.
 * @property {boolean} [isAside] The server's run goes on, and this is to be kept beside it.
 * @property {string} runId The run that it goes on from, if there is one.
 * @property {number} version That run's version, as last known.
 * @property {string} token Of the outbox that it was taken from.
 * @property {Position[]} checkpoints The first is where `moves` begins. The rest keep undo quick.
 * @property {string} moves A letter for each.
 * @property {Tile[]} tiles Those that the server has named, from the first checkpoint on.
 * @property {{after: number, seed: string} | null} later The seed of the tiles after those.
 * @property {Board} now
 * @property {boolean} isGivenUp
 * @property {number} playedMs
 * @property {number} startedAt
 * @property {number} movedAt 0 before the first move made here.
 */

export const LONGEST_PAUSE_MS = 60_000;
const CHECKPOINT_EVERY = 200;
/** An undo replays from a checkpoint, so the latest moves have them closer together. */
const RECENT_CHECKPOINT_EVERY = 10;
const RECENT_MOVES = 50;

/** 128 random bits as text, for a seed or a game's id. Plain HTTP has no `randomUUID`. */
export function randomName() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Position} position */
export const positionOf = ({ cells, score, moves, tally }) => ({ cells, score, moves, tally });

/**
 * @param {Pick<Game, "player" | "slot" | "now"> & Partial<Game>} fields
 * @returns {Game}
 */
export const newGame = (fields) => ({
  id: randomName(),
  order: 0,
  deal: "",
  revision: 0,
  sentRevision: 0,
  runId: "",
  version: 0,
  token: "",
  checkpoints: [positionOf(fields.now)],
  moves: "",
  tiles: [],
  later: null,
  isGivenUp: false,
  playedMs: 0,
  startedAt: 0,
  movedAt: 0,
  ...fields,
});

/** @param {Game} game */
export const isWaiting = (game) => game.revision > game.sentRevision;

/**
 * A win doesn't end an endless game, unless the board is locked as well.
 *
 * @param {Game} game
 */
export const hasEnded = (game) =>
  game.isGivenUp || stateOf({ ...game.now, keptGoing: true }) !== "playing";

/**
 * The tile that follows a number of moves, if the browser knows it.
 *
 * @param {Game} game
 * @param {number} movesMade
 * @returns {Tile | undefined}
 */
export function tileOf({ tiles, checkpoints, later, now }, movesMade) {
  const named = tiles[movesMade - checkpoints[0].moves];
  return named ?? (later ? tileAfter(now.cells.length, later.seed, movesMade) : undefined);
}

/**
 * The position after a number of the game's moves. Nothing, if they can't be played that far.
 *
 * @param {Game} game
 * @param {number} movesMade
 * @returns {Position | undefined}
 */
export function positionAfter(game, movesMade) {
  const first = game.checkpoints[0].moves;
  const nearest = game.checkpoints.filter(({ moves }) => moves <= movesMade).at(-1);
  let board = nearest && { ...game.now, ...nearest, keptGoing: true };
  while (board && board.moves < movesMade) {
    const letter = game.moves[board.moves - first];
    const direction = DIRECTIONS.find((name) => name[0] === letter);
    const tile = tileOf(game, board.moves);
    board = direction && tile && advance({ ...board, tiles: [tile] }, direction)?.after;
  }
  return board && positionOf(board);
}

/**
 * @param {Game} game
 * @param {Partial<Game>} changes
 * @returns {Game}
 */
const revised = (game, changes) => ({ ...game, ...changes, revision: game.revision + 1 });

/**
 * @param {Position[]} checkpoints
 * @param {Position} latest
 */
function checkpointsWith(checkpoints, latest) {
  if (latest.moves % RECENT_CHECKPOINT_EVERY) return checkpoints;
  return [...checkpoints, latest].filter(
    ({ moves }, index) =>
      index === 0 || moves % CHECKPOINT_EVERY === 0 || moves > latest.moves - RECENT_MOVES,
  );
}

/**
 * Nothing, if the move slides nothing or its new tile isn't known.
 *
 * @param {Game} game
 * @param {string} direction
 * @param {number} time
 */
export function afterMove(game, direction, time) {
  const tile = tileOf(game, game.now.moves);
  const step = tile && advance({ ...game.now, tiles: [tile] }, direction);
  if (!step) return;
  const position = positionOf(step.after);
  const pause = game.movedAt && Math.min(Math.max(time - game.movedAt, 0), LONGEST_PAUSE_MS);
  return revised(game, {
    now: { ...game.now, ...position },
    moves: game.moves + direction[0],
    checkpoints: checkpointsWith(game.checkpoints, position),
    playedMs: game.playedMs + pause,
    startedAt: game.startedAt || time,
    movedAt: time,
  });
}

/**
 * Nothing, if the browser doesn't have the move. An ended game keeps its result, so that gives a copy.
 *
 * @param {Game} game
 */
export function afterUndo(game) {
  const position = game.moves && positionAfter(game, game.now.moves - 1);
  if (!position) return;
  const source = hasEnded(game)
    ? { ...game, id: randomName(), revision: 0, sentRevision: 0 }
    : game;
  return revised(source, {
    now: { ...game.now, ...position, counts: false },
    moves: game.moves.slice(0, -1),
    checkpoints: game.checkpoints.filter(({ moves }) => moves <= position.moves),
  });
}

/** @param {Game} game */
export const afterKeepGoing = (game) => revised(game, { now: { ...game.now, keptGoing: true } });

/** @param {Game} game */
export const afterGivingUp = (game) => revised(game, { isGivenUp: true });

/**
 * The game with a seed of the browser's own, for when the server's tiles run out.
 *
 * @param {Game} game
 * @returns {Game}
 */
export function withOwnTiles(game) {
  const after = game.checkpoints[0].moves + game.tiles.length;
  return { ...game, later: { after, seed: randomName() } };
}
