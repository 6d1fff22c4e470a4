// Keeps the store's copy of the page's run as the server last confirmed it.

import { isMove } from "../../solo/outbox.js";
import { changePlayer, follow, gameOfRun, hasEnded, isWaiting } from "../games.js";
import { askToPersist, store } from "../page.js";
import { slot } from "./deal.js";

/** @import {Game} from "../games.js" */

/** @type {unknown} */
let lastRun;
let sentLetters = "";
/** @type {Game | undefined} */
let lastCopy;

/**
 * Call it whenever the outbox changes. It gives the copy, or nothing if there is no run yet.
 *
 * @param {{run: any, inputs: string[]}} line The outbox's.
 * @param {boolean} isOnRecord Otherwise the copy isn't stored.
 */
export function keepCopy({ run, inputs }, isOnRecord) {
  if (run !== lastRun) {
    // A visitor's first move has made them a guest.
    if (run.player && !store.progress.player && document.body.dataset.player === "") {
      changePlayer(store, run.player);
      document.body.dataset.player = run.player;
    }
    const isStored = isOnRecord && run.player === store.progress.player;
    lastCopy = isStored ? storeCopy(run) : copyOf(run);
  }
  lastRun = run;
  sentLetters = inputs
    .filter(isMove)
    .map((direction) => direction[0])
    .join("");
  return lastCopy;
}

/** @param {any} run */
function storeCopy(run) {
  const latest = store.latest(slot);
  // A waiting game is ahead of the server, so the server's board mustn't take its place.
  if (latest && isWaiting(latest)) return copyOf(run);
  keepBestScore();
  const confirmed = copyOf(run);
  const copy = confirmed && follow(latest, sentLetters, confirmed);
  if (latest && latest.id !== copy?.id && !hasEnded(latest)) store.remove(latest);
  if (!copy) return;
  store.save({ ...copy, order: store.nextOrder(Date.now()) });
  askToPersist();
  return copy;
}

/** @param {any} run */
function copyOf(run) {
  const playedMs = Number(document.getElementById("board")?.dataset.playedMs ?? 0);
  return run.id ? { ...gameOfRun(slot, run), playedMs } : undefined;
}

function keepBestScore() {
  const best = Number(document.getElementById("board")?.dataset.otherBest ?? 0);
  const { progress } = store;
  if (best > (progress.best[slot] ?? 0)) {
    store.progress = { ...progress, best: { ...progress.best, [slot]: best } };
  }
}
