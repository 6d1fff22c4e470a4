// Offline play on a solo page. The browser takes the game over from the outbox when play would
// otherwise stop, and hands it back once the server has it.

import { holdReload } from "../config/site.js";
import { inBrowser } from "../solo/outbox.js";
import { soloScreen } from "../solo/solo.js";
import { freshGame, loadDeal, readDeal, slot, withDeal } from "./board/deal.js";
import { gameHtml } from "./board/drawing.js";
import { handBack } from "./board/handing-back.js";
import { offlineGame, playOffline, watchOutbox } from "./board/taking-over.js";
import { gameOfRun, hasEnded, isWaiting, roundsEarned } from "./games.js";
import { isCached, store, sync } from "./page.js";

/** @import {Deal} from "./board/deal.js" */

function waitingGame() {
  const game = store.latest(slot);
  return game && isWaiting(game) ? game : undefined;
}

/**
 * A cached page comes with nobody's board, so put the player's in its place.
 *
 * @param {Deal} deal
 */
function openCachedPage(deal) {
  const { progress } = store;
  if (progress.rounds.indexOf(slot) >= roundsEarned(progress, store.accepted()).open) {
    location.replace("/rounds/");
  }
  const isOwn = (/** @type {string} */ player) => !player || player === progress.player;
  const line = inBrowser.store.all().find((each) => each.slot === slot && isOwn(each.run.player));
  if (line && !waitingGame()) return resumeOutbox(line.run);

  const latest = store.latest(slot);
  const named = new URLSearchParams(location.search).get("run");
  const isNamed = named && [latest?.id, latest?.runId].includes(named);
  const isResumed = latest && (isNamed || deal.hasOneAttempt || !hasEnded(latest));
  playOffline((isResumed && withDeal(latest, deal)) || freshGame(deal), deal);
}

/**
 * Go on with the moves that an earlier page showed, and couldn't send.
 *
 * @param {any} run As the server last confirmed it.
 */
function resumeOutbox(run) {
  const playedMs = store.latest(slot)?.playedMs ?? 0;
  soloScreen.view.swap(gameHtml({ ...gameOfRun(slot, run), playedMs }), false);
  if (!soloScreen.game.pending.length) soloScreen.game = soloScreen.openOutbox(run);
  soloScreen.game.restore(false);
}

/**
 * The server's board is out of date while a game of this slot is waiting to be uploaded.
 *
 * @param {Deal} deal
 */
function adoptWaitingGame(deal) {
  const game = waitingGame();
  if (game && !offlineGame() && !soloScreen.game.pending.length) playOffline(game, deal);
}

/** @param {Deal} deal */
function start(deal) {
  if (isCached) openCachedPage(deal);
  else adoptWaitingGame(deal);
  watchOutbox(deal);
  addEventListener("storage", () => {
    adoptWaitingGame(deal);
    offlineGame()?.wake();
  });
  document.addEventListener("offline:synced", handBack);
  // A new release waits until the game on screen has ended, or is out of sight.
  holdReload(() => !!offlineGame()?.isUnderWay && !document.hidden);
  if (offlineGame() && !isCached) sync();
}

async function startOnceLoaded() {
  // Keys wait, since they would be played on a board that is about to be replaced.
  const outbox = soloScreen.game;
  const isHeld = !!waitingGame();
  if (isHeld) outbox.isChecking = true;
  await loadDeal();
  if (isHeld) outbox.isChecking = false;
  const deal = readDeal();
  if (deal) start(deal);
  else addEventListener("online", startOnceLoaded, { once: true });
  soloScreen.view.update();
}

// The styles of results must be here before the connection is lost.
document.getElementById("later-styles")?.removeAttribute("disabled");
const cachedDeal = readDeal();
if (cachedDeal) start(cachedDeal);
else startOnceLoaded();
