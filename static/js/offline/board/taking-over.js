// Takes a game over from the outbox, when it has stopped for want of the server.

import { notify, say } from "../../config/site.js";
import { stateOf } from "../../rules/rules.js";
import { isShown } from "../../solo/outbox.js";
import { soloScreen } from "../../solo/solo.js";
import { withOwnTiles } from "../games.js";
import { askToPersist, isCached, setOffline, syncSoon } from "../page.js";
import { keepCopy } from "./copies.js";
import { gameFrom, withDeal } from "./deal.js";
import { showOffer } from "./drawing.js";
import { OfflineGame } from "./offline-game.js";

/**
 * @import {Game} from "../games.js"
 * @import {Deal} from "./deal.js"
 */

/** After this long without a reply, a link that hangs counts as offline. */
const PATIENCE_MS = 3000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let patienceTimer;
let isPatienceOver = false;

export function offlineGame() {
  const { game } = soloScreen;
  return game instanceof OfflineGame ? game : undefined;
}

/**
 * @param {Game} game
 * @param {Deal} deal
 * @param {string[]} [inputs] Those that the outbox holds.
 */
export function playOffline(game, deal, inputs = []) {
  const outbox = soloScreen.game;
  const played = new OfflineGame(game, deal, soloScreen.view);
  if (game.isGivenUp) played.play("restart");
  for (const input of inputs) played.play(input);
  // The outbox gives up its stored moves only now that the game holds them.
  outbox.close();
  soloScreen.game = /** @type {any} */ (played);
  played.show(false, inputs.filter((input) => !isShown(input)).at(-1));
  askToPersist();
}

/** @param {Deal} deal */
export function watchOutbox(deal) {
  // The page is in the middle of drawing when it sends this.
  document.addEventListener("solo:shown", () => queueMicrotask(() => check(deal)));
  soloScreen.view.update();
}

/** @param {Deal} deal */
function check(deal) {
  const played = offlineGame();
  if (played) return showOffer(played.shown.isUnknown, () => accept(deal));

  const { shown, pending, failure, line } = soloScreen.game;
  const copy = keepCopy(line, deal.isOnRecord);
  const isPlaying = stateOf(shown) === "playing";
  const lacksTile = !!shown.isUnknown || (isPlaying && !shown.tiles.length);
  const isStopped = pending.length > 0 && (lacksTile || !isPlaying || isCached);
  timeTheWait(isStopped && !failure, deal);
  // Any other failure comes from a server that can be reached, such as a demand to log in.
  const isAway = failure ? [say("offline"), say("unreachable")].includes(failure) : isPatienceOver;
  const game = isStopped && isAway && gameOfOutbox(deal);

  const costsRank = deal.isRanked && !!shown.counts && !copy?.later;
  const mustAsk = costsRank && lacksTile && pending.every(isShown);
  showOffer(!!game && mustAsk, () => accept(deal));
  // An undo costs the rank anyway, and may follow a move that has no tile yet.
  if (game && !mustAsk)
    takeOver(costsRank && pending.includes("undo") ? withOwnTiles(game) : game, deal);
}

/**
 * @param {boolean} isWaiting
 * @param {Deal} deal
 */
function timeTheWait(isWaiting, deal) {
  if (isWaiting) {
    patienceTimer ??= setTimeout(() => {
      isPatienceOver = true;
      check(deal);
    }, PATIENCE_MS);
    return;
  }
  clearTimeout(patienceTimer);
  [patienceTimer, isPatienceOver] = [undefined, false];
}

/**
 * The outbox's game as the server last confirmed it, if the deal lets the browser play it.
 *
 * @param {Deal} deal
 */
function gameOfOutbox(deal) {
  const { line } = soloScreen.game;
  const copy = keepCopy(line, deal.isOnRecord);
  const game = copy ? withDeal(copy, deal) : gameFrom(deal, line.run.cells);
  return game && { ...game, token: line.token };
}

/**
 * @param {Game} game
 * @param {Deal} deal
 */
function takeOver(game, deal) {
  timeTheWait(false, deal);
  playOffline(game, deal, soloScreen.game.pending);
  if (!isCached) notify(say("plays-on"));
  setOffline(true);
  syncSoon();
}

/**
 * The player has chosen to go on with the browser's own tiles.
 *
 * @param {Deal} deal
 */
function accept(deal) {
  const played = offlineGame();
  const game = !played && gameOfOutbox(deal);
  if (game) takeOver(withOwnTiles(game), deal);
  played?.useOwnTiles();
  played?.show(false);
}
