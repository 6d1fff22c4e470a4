// The lines of play that wait in a browser. Each has a key of its own, so no tab overwrites another.

/**
 * @typedef {import("./lines.js").Line & {key: string, slot: string}} StoredLine
 *   Its slot is the address of its game, such as "/classic/".
 */

// site.js looks for keys that begin with "tiledeck /". Format 1 has no name after the slot.
const STORED_KEY = /^tiledeck (\/\S*)/;
const STORED_FORMAT = 2;
const ASIDE_KEY = /^tiledeck offline line (\/\S*)/;

export class LineStore {
  #open;
  #onSetAside;

  /**
   * @param {() => Storage} open Like every use of the storage, it may throw.
   * @param {() => void} [onSetAside]
   */
  constructor(open, onSetAside) {
    this.#open = open;
    this.#onSetAside = onSetAside;
  }

  /**
   * @param {string} slot
   * @param {string} name
   */
  static keyFor(slot, name) {
    return `tiledeck ${slot} ${name}`;
  }

  /** @returns {StoredLine[]} */
  all(pattern = STORED_KEY) {
    const keys = this.#try(Object.keys) ?? [];
    return keys.flatMap((key) => this.#try((storage) => readLine(storage, key, pattern)) ?? []);
  }

  allSetAside() {
    return this.all(ASIDE_KEY);
  }

  /**
   * Keep a line whose run has gone another way, for offline play to upload as a game of its own.
   * Returns whether it could be kept.
   *
   * @param {string} slot
   * @param {import("./lines.js").Line} line
   */
  setAside(slot, line) {
    const key = `tiledeck offline line ${slot} ${line.token} ${line.inputs.length}`;
    const isKept = !!line.run.playsOffline && line.run.tiles.length > 0 && this.save(key, line);
    if (isKept) this.#onSetAside?.();
    return isKept;
  }

  /**
   * Whether the line could be stored. The storage may be full or blocked.
   *
   * @param {string} key
   * @param {import("./lines.js").Line} line
   */
  save(key, { run, inputs, token }) {
    const text = JSON.stringify({ format: STORED_FORMAT, run, inputs, token });
    const isSaved = this.#try((storage) => {
      storage.setItem(key, text);
      return true;
    });
    return isSaved ?? false;
  }

  /** @param {string} key */
  remove(key) {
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

/**
 * @param {Storage} storage
 * @param {string} key
 * @param {RegExp} pattern Of the keys that are wanted.
 * @returns {StoredLine | undefined}
 */
function readLine(storage, key, pattern) {
  const slot = pattern.exec(key)?.[1];
  if (!slot) return;
  // Format 1 names the player beside the run.
  const { format, player, run, inputs, token } = JSON.parse(storage[key]);
  if (format <= STORED_FORMAT && run.cells.length && run.tiles && inputs.length) {
    return { key, slot, run: { player, ...run }, inputs, token };
  }
}
