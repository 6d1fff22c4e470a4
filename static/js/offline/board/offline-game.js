// A game that the browser plays by itself. To solo.js it looks like an outbox with nothing pending.

import { notify, say, setStatus } from "../../config/site.js";
import { stateOf } from "../../rules/rules.js";
import { isMove } from "../../solo/outbox.js";
import {
  afterGivingUp,
  afterKeepGoing,
  afterMove,
  afterUndo,
  hasEnded,
  isWaiting,
  tileOf,
  withOwnTiles,
} from "../games.js";
import { store } from "../page.js";
import { freshGame, slot, withDeal } from "./deal.js";
import { drawDailyPanel, gameHtml, markBoard } from "./drawing.js";

/** @import {Game} from "../games.js" */

export class OfflineGame {
  /** @type {string[]} */
  pending = [];
  /** @type {import("../games.js").Board & {tiles: unknown[], isUnknown: boolean}} */
  shown;
  game;
  #deal;
  #view;

  /**
   * @param {Game} game
   * @param {import("./deal.js").Deal} deal
   * @param {import("../../solo/outbox.js").View} view
   */
  constructor(game, deal, view) {
    this.#deal = deal;
    this.#view = view;
    this.game = game;
    this.shown = this.#use(game);
  }

  /** Play has stopped, since a ranked run's next tile isn't known. */
  get failure() {
    return this.shown.isUnknown ? say(navigator.onLine ? "unreachable" : "offline") : "";
  }

  get isAtRisk() {
    return store.isAtRisk;
  }

  get isUnderWay() {
    return this.game.now.moves > 0 && !hasEnded(this.game);
  }

  /** @param {string} input */
  add(input) {
    if (this.refresh()) return this.#showOtherTabsGame();
    const isPlayed = this.play(input);
    if (isMove(input) && stateOf(this.shown) === "playing") {
      return markBoard(/** @type {HTMLElement} */ (document.getElementById("board")), this.game);
    }
    if (!isPlayed && input === "undo") return notify(say("no-undo"));
    // solo.js draws a move after adding it, and the result must come on top of that.
    const isShownAtOnce = isMove(input) || input === "keep going";
    queueMicrotask(() => (isShownAtOnce ? this.show(true) : this.show(false, input)));
  }

  /**
   * Play an input and store the game, without drawing it. Returns whether anything changed.
   *
   * @param {string} input
   */
  play(input) {
    const { game } = this;
    if (input === "restart") {
      if (game.now.moves && !hasEnded(game)) this.#save(afterGivingUp(game));
      this.#use(freshGame(this.#deal));
      return true;
    }
    const command = input === "undo" ? afterUndo : afterKeepGoing;
    const next = isMove(input) ? afterMove(game, input, Date.now()) : command(game);
    if (next) this.#save(next);
    return !!next;
  }

  useOwnTiles() {
    this.#use(withOwnTiles(this.game));
  }

  /**
   * @param {boolean} isSameBoard Whether the cells on screen are right, and may be in mid-slide.
   * @param {string} [command] The one that led here.
   */
  show(isSameBoard, command) {
    this.#view.swap(gameHtml(this.game), isSameBoard);
    drawDailyPanel(this.game);
    if (this.#deal.isRanked && this.game.later) {
      document.querySelector("#heading .muted")?.replaceChildren(say("unranked"));
    }
    this.#view.update(command);
  }

  /** Catch up with another tab, which may have played this game or started the next. */
  wake() {
    const latest = store.latest(slot);
    const isLater = latest && latest.id !== this.game.id && latest.order > this.game.order;
    const hasNewGame = isLater && isWaiting(latest) && !hasEnded(latest);
    if (hasNewGame) this.#useStored(latest);
    if (hasNewGame || this.refresh()) this.#showOtherTabsGame();
  }

  lastFields() {}

  /** Take in what an upload or another tab has stored. Returns whether the board has changed. */
  refresh() {
    const stored = store.game(this.game.id);
    if (!stored) return false;
    const { player, runId, version, sentRevision, refusal } = stored;
    if (stored.revision <= this.game.revision) {
      this.game = { ...this.game, player, runId, version, sentRevision, refusal };
      return false;
    }
    this.#useStored(stored);
    return true;
  }

  /** @param {Game} game */
  #useStored(game) {
    this.#use((!game.isGivenUp && withDeal(game, this.#deal)) || freshGame(this.#deal));
  }

  #showOtherTabsGame() {
    this.show(false);
    this.#view.reject();
  }

  /** @param {Game} game */
  #save(game) {
    // A game is placed last when it starts to wait, so that games are uploaded as they were played.
    const isFirstChange = game.id !== this.game.id || !isWaiting(this.game);
    this.#use(isFirstChange ? { ...game, order: store.nextOrder(Date.now()) } : game);
    if (this.#deal.isOnRecord) store.save(this.game);
    setStatus("storage", store.isAtRisk ? say("not-kept") : "");
  }

  /** @param {Game} game */
  #use(game) {
    const { now } = game;
    const lacksTile = stateOf(now) === "playing" && !tileOf(game, now.moves);
    const mustAsk = this.#deal.isRanked && now.counts;
    this.game = lacksTile && !mustAsk ? withOwnTiles(game) : game;
    const tile = tileOf(this.game, now.moves);
    this.shown = { ...now, tiles: tile ? [tile] : [], isUnknown: lacksTile && mustAsk };
    return this.shown;
  }
}
