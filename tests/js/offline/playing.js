// Stores and games for the tests of offline play.

import { afterMove, GameStore, newGame } from "../../../static/js/offline/games.js";
import { openingBoard, tileAfter } from "../../../static/js/rules/chance.js";
import { DIRECTIONS } from "../../../static/js/rules/rules.js";

/** Like `localStorage`, it has its items as its only keys. */
export const newStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

export const newStore = (storage = newStorage()) => new GameStore(() => storage);

export const boardOf = (cells, more) => ({
  cells,
  score: 0,
  moves: 0,
  tally: 0,
  keptGoing: false,
  counts: true,
  ...more,
});

/** An endless game with the browser's own tiles. */
export const ownGame = (side, fields) =>
  newGame({
    player: "",
    slot: "/classic/",
    now: boardOf(openingBoard(side ** 2, "own")),
    later: { after: 0, seed: "own" },
    ...fields,
  });

/** The tiles that a server would name for a run on 4×4. */
export const serversTiles = (from, count) =>
  Array.from({ length: count }, (_, index) => tileAfter(16, "secret", from + index));

/** The game after up to so many moves, round and round. */
export function circled(game, count) {
  let played = game;
  for (let turn = 0, stuck = 0; stuck < 4 && played.now.moves < game.now.moves + count; turn++) {
    const next = afterMove(played, DIRECTIONS[[1, 0, 2, 3][turn % 4]], 1000 * (turn + 1));
    stuck = next ? 0 : stuck + 1;
    played = next ?? played;
  }
  return played;
}
