// Where the games and the player's progress are kept. Each game has a key of its own, so that no tab
// overwrites another's. What the storage refuses stays in memory, for as long as the page does.

import { noProgress } from "./earned.js";
import { isWaiting } from "./game.js";

/**
 * @import {Game} from "./game.js"
 * @import {Progress} from "./earned.js"
 */

// site.js looks for keys that begin with this.
const KEY_PREFIX = "tiledeck offline ";
const GAME_KEY = `${KEY_PREFIX}game `;
const PROGRESS_KEY = `${KEY_PREFIX}progress`;
/** Where race-late-moves.js notes how far the player got in their last race. */
const RACE_KEY = "tiledeck-race-shown";
const STORED_FORMAT = 1;
/** A storage with less room than this would soon be full. */
const ROOM_NEEDED = 50_000;

export class GameStore {
  #open;
  /** @type {Map<string, any>} */
  #unstored = new Map();

  /** @param {() => Storage} open Like every use of the storage, it may throw. */
  constructor(open) {
    this.#open = open;
  }

  /** @returns {Progress} */
  get progress() {
    return this.#read(PROGRESS_KEY) ?? noProgress("");
  }

  set progress(progress) {
    this.#write(PROGRESS_KEY, progress);
  }

  /** Some play that the server doesn't have is only in memory. */
  get isAtRisk() {
    return [...this.#unstored].some(([key, game]) => key !== PROGRESS_KEY && isWaiting(game));
  }

  /**
   * Whether another tab's change to the storage has put someone else in a player's place.
   *
   * @param {Pick<StorageEvent, "key" | "oldValue">} change
   */
  hasPlayerLeft({ key, oldValue }) {
    const former = key === PROGRESS_KEY && JSON.parse(oldValue ?? "{}").player;
    return !!former && former !== this.progress.player;
  }

  hasRoom() {
    const key = `${KEY_PREFIX}room`;
    const hasRoom = this.#write(key, { filling: "x".repeat(ROOM_NEEDED) });
    this.#remove(key);
    return hasRoom;
  }

  /**
   * A player's games, in the order in which they were played.
   *
   * @returns {Game[]}
   */
  games(player = this.progress.player) {
    const keys = new Set([...(this.#try(Object.keys) ?? []), ...this.#unstored.keys()]);
    return [...keys]
      .flatMap((key) => (key.startsWith(GAME_KEY) && this.#read(key)) || [])
      .filter((game) => game.player === player)
      .sort((one, other) => one.order - other.order);
  }

  /** The games whose results stand, as far as the browser knows. */
  accepted() {
    return this.games().filter((game) => !game.refusal);
  }

  /**
   * The game that a slot's page shows.
   *
   * @param {string} slot
   */
  latest(slot) {
    return this.accepted()
      .filter((game) => game.slot === slot && !game.isAside)
      .at(-1);
  }

  /**
   * @param {string} id
   * @returns {Game | undefined}
   */
  game(id) {
    return this.#read(GAME_KEY + id);
  }

  /**
   * An `order` that puts a game after all the others.
   *
   * @param {number} time
   */
  nextOrder(time) {
    return Math.max(time, (this.games().at(-1)?.order ?? 0) + 1);
  }

  /** @param {Game} game */
  save(game) {
    this.#write(GAME_KEY + game.id, game);
  }

  /** @param {Game} game */
  remove(game) {
    this.#remove(GAME_KEY + game.id);
  }

  forgetLastRace() {
    this.#remove(RACE_KEY);
  }

  /** @param {string} key */
  #read(key) {
    const stored = this.#try((storage) => JSON.parse(storage.getItem(key) ?? "null"));
    return this.#unstored.get(key) ?? (stored?.format === STORED_FORMAT ? stored : undefined);
  }

  /**
   * @param {string} key
   * @param {object} value
   */
  #write(key, value) {
    const isStored = this.#try((storage) => {
      storage.setItem(key, JSON.stringify({ ...value, format: STORED_FORMAT }));
      return true;
    });
    if (isStored) this.#unstored.delete(key);
    else this.#unstored.set(key, value);
    return isStored ?? false;
  }

  /** @param {string} key */
  #remove(key) {
    this.#unstored.delete(key);
    this.#try((storage) => storage.removeItem(key));
  }

  /**
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
  #try(use) {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}
