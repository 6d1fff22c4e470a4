// Hands a game back to an outbox once the server has it, so that play goes on as it does online.

import { clearStatus, request } from "../../config/site.js";
import { DIRECTIONS, readTiles } from "../../rules/rules.js";
import { readReply } from "../../solo/outbox.js";
import { soloScreen } from "../../solo/solo.js";
import { hasEnded, isWaiting } from "../games.js";
import { store, syncSoon } from "../page.js";
import { readDeal, slot } from "./deal.js";
import { offlineGame } from "./taking-over.js";

/** @import {Game} from "../games.js" */

export async function handBack() {
  const played = offlineGame();
  played?.refresh();
  // The server never gets a lesson, so one that is begun here ends here.
  if (!played || played.game.refusal || (played.game.revision && !readDeal()?.isOnRecord)) return;
  const { id, runId, player } = played.game;
  // Another tab may have uploaded it and tidied it away. Sending it again tells this one its run.
  if (isWaiting(played.game) && !store.game(id) && player === store.progress.player) {
    store.save(played.game);
  }
  const reply = await fetchBoard(runId);
  if (played !== offlineGame() || played.refresh()) return;

  const { game } = played;
  const others = store.accepted().filter((other) => other.slot === slot && other.id !== game.id);
  const unsent = reply?.run && game.id === id && unsentMoves(game, reply.run);
  if (!unsent || !reply.html || others.some(isWaiting)) return syncSoon();

  clearStatus("storage");
  const outbox = soloScreen.openOutbox(reply.run);
  soloScreen.game = outbox;
  soloScreen.view.swap(reply.html, false);
  for (const direction of unsent) outbox.add(direction);
  // The outbox has stored those moves by now.
  if (unsent.length) store.save({ ...game, sentRevision: game.revision });
  const hasMovedOn =
    game.now.moves && !hasEnded(game) && `${outbox.shown.cells}` !== `${game.now.cells}`;
  if (hasMovedOn) soloScreen.view.reject();
  soloScreen.view.update();
}

/**
 * The slot's board as the server has it. Nothing, if the address now leads to another slot.
 *
 * @param {string} runId
 */
async function fetchBoard(runId) {
  try {
    const response = await request(`${slot}?run=${runId}`, { headers: { "HX-Request": "true" } });
    const header = (/** @type {string} */ name) => response.headers.get(name);
    if (header("Tiledeck-Slot") !== slot) return;
    return readReply({ status: response.status, header, text: await response.text() }, readTiles);
  } catch {
    return undefined;
  }
}

/**
 * The moves made since the upload. Nothing, if more than that has happened, which needs another.
 *
 * @param {Game} game
 * @param {import("../../solo/outbox.js").Run} run
 */
function unsentMoves(game, run) {
  const changes = game.revision - game.sentRevision;
  if (!changes) return [];
  const isAsUploaded = run.id && run.id === game.runId && run.version === game.version;
  const hasOnlyMoves = game.now.moves - run.moves === changes;
  const hasOwnTiles = game.later && !game.now.goal && game.later.after >= run.moves;
  if (!isAsUploaded || !hasOnlyMoves || hasOwnTiles || changes > run.tiles.length) return;
  return [...game.moves.slice(-changes)].flatMap((letter) =>
    DIRECTIONS.filter((direction) => direction[0] === letter),
  );
}
