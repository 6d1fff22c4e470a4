// Fills the server's screens with a game that the browser is playing.

import { say } from "../../config/site.js";
import { paint } from "../../html/board.js";
import { isLocked, progress, stateOf } from "../../rules/rules.js";
import { bestScore, hasEnded, LONGEST_PAUSE_MS, starsOf } from "../games.js";
import { fragmentOf, fromTemplate, isCached, sayCounted, store } from "../page.js";
import { readDeal, slot } from "./deal.js";

/** @import {Game} from "../games.js" */

/** @param {Game} game */
function otherBest(game) {
  const others = store.accepted().filter(({ id }) => id !== game.id);
  return bestScore(store.progress, others, slot);
}

/**
 * The name of the screen that shows a game, as games/solo/offline/boards.py has it.
 *
 * @param {Game} game
 */
function screenOf(game) {
  const { now } = game;
  const state = stateOf(now);
  const locked = isLocked(now.cells) && ["lost", "won"].includes(state) ? "-locked" : "";
  if (state === "cleared") return `cleared-${now.isCoached ? "coached" : starsOf(game)}`;
  if (now.goal) return state + locked;
  if (now.isCoached) return `${state}${locked}-coached`;
  if (!now.counts) return `${state}${locked}-undone`;
  return state + locked + (now.score > otherBest(game) ? "-best" : "");
}

/**
 * As online, the address names an ended game, so that Back or a reload shows its result.
 *
 * @param {Game} game
 */
function addressOf(game) {
  const deal = hasEnded(game) ? readDeal() : undefined;
  const isNamed = deal?.isOnRecord && !deal.hasOneAttempt;
  return isNamed ? `${slot}?run=${game.runId || game.id}` : "";
}

/**
 * What the server would reply for this game. solo.js then draws the counters, as it does online.
 *
 * @param {Game} game
 */
export function gameHtml(game) {
  const template = /** @type {HTMLTemplateElement} */ (
    document.getElementById(`screen-${screenOf(game)}`)?.cloneNode(true)
  );
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (template.content.querySelector(selector));
  find("#game").dataset.player = game.player;
  find("#game").dataset.address = addressOf(game);
  find("[name=run]").setAttribute("value", game.runId);
  find("[name=version]").setAttribute("value", `${game.version}`);

  const board = find("#board");
  board.innerHTML = document.getElementById("board")?.innerHTML ?? "";
  paint(board, game.now.cells);
  for (const cell of board.querySelectorAll(".arriving")) cell.classList.remove("arriving");
  markBoard(board, game);
  const sinceMove = game.movedAt ? Date.now() - game.movedAt : Number.POSITIVE_INFINITY;
  const isTimed = !hasEnded(game) && sinceMove >= 0 && sinceMove < LONGEST_PAUSE_MS;
  board.dataset.version = `${game.version}`;
  board.dataset.otherBest = `${otherBest(game)}`;
  board.dataset.playedMs = `${game.playedMs + (isTimed ? sinceMove : 0)}`;
  board.dataset.runsForMs = `${isTimed ? LONGEST_PAUSE_MS - sinceMove : 0}`;

  if (find(".result")) fillResult(find(".result"), game);
  return template.innerHTML;
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function markBoard(board, { now }) {
  Object.assign(board.dataset, { cells: now.cells, score: now.score, moves: now.moves });
}

/**
 * @param {HTMLElement} result
 * @param {Game} game
 */
function fillResult(result, { now, playedMs }) {
  const seconds = Math.floor(playedMs / 1000);
  const target = now.goal?.target ?? 0;
  /** @type {Record<string, () => string>} */
  const texts = {
    points: () => sayCounted("points", now.score),
    moves: () => sayCounted("moves", now.moves),
    time: () => [Math.floor(seconds / 60), `${seconds % 60}`.padStart(2, "0")].join(":"),
    "cleared-in": () => sayCounted("cleared-in", now.moves, { left: (now.limit ?? 0) - now.moves }),
    reached: () => say("reached", { reached: Math.min(progress(now), target), target }),
  };
  for (const [name, text] of Object.entries(texts)) {
    result.querySelector(`[data-fill=${name}]`)?.replaceChildren(text());
  }
  const largest = `${Math.max(...now.cells)}`;
  const className = `tile t${largest} digits-${largest.length}`;
  Object.assign(result.querySelector(".spelled .tile") ?? {}, { className, textContent: largest });
}

/**
 * The streak beside a daily. The server has drawn it for before the attempt's end and for after.
 *
 * @param {Game} game
 */
export function drawDailyPanel(game) {
  const place = document.getElementById("daily");
  const { daily } = store.progress;
  if (!place) return;
  if (daily?.slot !== slot) {
    if (isCached) place.replaceChildren(daily ? fromTemplate("new-daily") : "");
    return;
  }
  const panel = fragmentOf(daily[hasEnded(game) ? "after" : "before"].html);
  const seconds = (daily.endsAt - Date.now()) / 1000;
  panel.querySelector("[data-countdown]")?.setAttribute("data-countdown", `${seconds}`);
  // That link leads to the next board at midnight, which takes a connection.
  panel.querySelector("[data-follow-in]")?.remove();
  if (seconds <= 0) panel.querySelector(".fine")?.replaceWith(fromTemplate("new-daily"));
  place.replaceChildren(panel);
}

/**
 * Show or remove the offer to go on with the browser's own tiles.
 *
 * @param {boolean} isShown
 * @param {() => void} accept
 */
export function showOffer(isShown, accept) {
  const shown = document.querySelector(".offer");
  if (!isShown) return shown?.remove();
  if (shown) return;
  const offer = fromTemplate("offer");
  offer.querySelector("button")?.addEventListener("click", accept);
  document.querySelector(".stage")?.append(offer);
}
