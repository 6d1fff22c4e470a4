// Keeps the store in step with the server: who the player is, what they have earned, and which of
// their games have been uploaded. It is handed its store and its way to the server.

import { readTiles } from "../../rules/rules.js";
import { noProgress } from "./earned.js";
import { isWaiting, newGame, positionOf } from "./game.js";
import { uploadFields } from "./upload.js";

/**
 * @import {Game} from "./game.js"
 * @import {GameStore} from "./store.js"
 *
 * @typedef {object} Answer The server's reply to an upload.
 * @property {string} [refusal] A code, if the game can't be saved.
 * @property {string} [reason]
 * @property {string} player
 * @property {string} run
 * @property {number} version
 * @property {string} note Something that the player may not expect, or nothing.
 */

/**
 * Go on as this player. Of the former one, only games that are still to be sent stay, out of sight.
 *
 * @param {GameStore} store
 * @param {string} player
 */
export function changePlayer(store, player) {
  const before = store.progress;
  if (before.player === player) return;
  if (!before.player) {
    // A visitor's games and pages are the new player's own.
    for (const game of store.games("")) store.save({ ...game, player });
    store.progress = { ...before, player, fetchedAt: 0 };
    return;
  }
  for (const game of store.games()) if (!isWaiting(game)) store.remove(game);
  store.forgetLastRace();
  const hasGames = store.games().length > 0;
  const former = hasGames ? { player: before.player, isAccount: before.isAccount } : undefined;
  store.progress = { ...noProgress(player), former };
}

/**
 * Remove all that the browser holds about its player.
 *
 * @param {GameStore} store
 */
export function forgetPlayer(store) {
  for (const game of store.games()) store.remove(game);
  store.forgetLastRace();
  store.progress = noProgress("");
}

/**
 * Take in what the server says of the player, in place of the games that it already has.
 *
 * @param {GameStore} store
 * @param {any} reply From /offline/progress/.
 * @param {Game[]} known The player's games at the time of asking.
 */
export function receiveProgress(store, { runs, isFormerGone, ...progress }, known) {
  const { former } = store.progress;
  changePlayer(store, progress.player);
  // A guest who has gone has either logged in, which takes their games along, or erased them.
  for (const game of former && isFormerGone ? store.games(former.player) : []) {
    if (progress.isAccount && !former?.isAccount) store.save({ ...game, player: progress.player });
    else store.remove(game);
  }
  const next = store.progress.former;
  store.progress = { ...progress, former: next?.player === former?.player ? undefined : next };

  /** @param {Game} game Whether the reply is sure to be newer. */
  const isSuperseded = (game) =>
    !isWaiting(game) && known.some((old) => old.id === game.id && old.version === game.version);
  /** @type {(game: Game, run: {id: string, version: number}) => boolean} */
  const isCopyOf = (game, run) => game.runId === run.id && game.version === run.version;
  for (const game of store.games()) {
    const isCurrent = runs.some((/** @type {any} */ run) => isCopyOf(game, run));
    if (isSuperseded(game) && !isCurrent) store.remove(game);
  }
  for (const run of runs) {
    if (!store.latest(run.slot)) store.save(copyOf(run, progress.player));
  }
}

/**
 * @param {any} run
 * @param {string} player
 */
function copyOf({ id, start, tiles, ...same }, player) {
  const checkpoints = [positionOf(start)];
  return newGame({ ...same, player, runId: id, checkpoints, tiles: readTiles(tiles) });
}

/**
 * Upload the player's waiting games, oldest first, since a round may be opened by the one before.
 * It throws if the server can't be reached, and nothing is lost by calling it again.
 *
 * @param {GameStore} store
 * @param {(fields: Record<string, string>) => Promise<Answer>} post
 * @returns {Promise<Answer[]>} Those for the games that were saved.
 */
export async function uploadWaiting(store, post) {
  const saved = [];
  for (const { id } of store.accepted().filter(isWaiting)) {
    const game = store.game(id);
    if (!game || !isWaiting(game)) continue;
    const answer = await post(uploadFields(game, Date.now()));
    if (answer.refusal === "other_player") throw new Error("Someone else has logged in.");
    if (!answer.refusal) changePlayer(store, answer.player);
    // The game may have been played on, or discarded, while the upload was under way.
    const since = store.game(id);
    if (since && answer.refusal) {
      store.save({ ...since, refusal: answer.reason });
    } else if (since && since.sentRevision < game.revision) {
      const { run: runId, version } = answer;
      store.save({ ...since, runId, version, sentRevision: game.revision });
      saved.push(answer);
    }
  }
  return saved;
}
