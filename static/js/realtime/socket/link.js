// Keeps one socket open, and knows whether the server can be heard on it. It uses no DOM.

const RETRY_MS = [250, 500, 1000];
const BACKGROUND_RETRY_MS = [1000, 2000, 4000, 8000];
const OPENING_MS = 4000;
const SYNC_MS = 1500;
const LOG_OUTS_TO_BELIEVE = 4;
/** The server sends something every five seconds, or every second to a page with a clock. */
const SILENCE_MS = { down: 11_000, dead: 12_000 };
const SILENCE_UNDER_A_CLOCK_MS = { down: 2500, dead: 5000 };

/**
 * @typedef {{type: string} & Record<string, any>} Signal
 * @typedef {Pick<WebSocket, "send" | "close" | "onmessage" | "onclose">} Socket
 *
 * @typedef {object} LinkOptions
 * @property {() => Socket | null} newSocket Null if the page is to go without one for now.
 * @property {() => Promise<boolean>} isServerBack Asked before a socket, once several have failed.
 * @property {(html: string) => void} onHtml
 * @property {(signal: Signal) => void} onSignal
 * @property {(isUp: boolean) => void} onLink
 * @property {(reason?: string) => void} onTrouble A socket has failed, perhaps with a reason.
 * @property {(release?: string) => void} onRelease The server's, if it isn't the page's own.
 * @property {() => void} onLoggedOut
 * @property {boolean} [hasClock]
 * @property {boolean} [isBackground]
 */

export class Link {
  isUp = false;
  #options;
  #clock;
  /** @type {Socket | null} */
  #socket = null;
  #failures = 0;
  #hasBeenHeard = false;
  #logOuts = 0;
  /** @type {Signal | null} The server's last word before it closed the socket. */
  #closing = null;
  /** @type {Map<"next" | "down" | "sync", number>} */
  #timers = new Map();

  /**
   * @param {LinkOptions} options
   * @param {Pick<Window, "setTimeout" | "clearTimeout">} clock
   */
  constructor(options, clock) {
    this.#options = options;
    this.#clock = clock;
  }

  /** Start afresh, with a new socket. */
  open() {
    this.close();
    this.#closing = null;
    this.#socket = this.#options.newSocket();
    if (!this.#socket) return;
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => this.lose();
    this.#after("next", OPENING_MS * Math.min(1 + this.#failures, 3), () => this.lose());
  }

  close() {
    for (const timer of this.#timers.values()) this.#clock.clearTimeout(timer);
    this.#timers.clear();
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#hasBeenHeard = false;
    this.#setUp(false);
  }

  /** Give up this socket, and try another after a pause. */
  lose() {
    this.close();
    this.#options.onTrouble(this.#closing?.reason);
    const pauses = this.#options.isBackground ? BACKGROUND_RETRY_MS : RETRY_MS;
    const pause = this.#closing
      ? this.#closing.retry_after * 1000
      : pauses[Math.min(this.#failures++, pauses.length - 1)];
    // A random delay keeps all pages from reconnecting at once after a restart.
    this.#after("next", pause * (1 + Math.random() / 4), () => this.#retry());
  }

  /** Ask the server for the current state, and replace the socket if no answer comes soon. */
  check() {
    if (!this.#socket) return this.open();
    // One waking may bring several checks, and a slow line needs time for a new socket.
    const isNew = !this.#hasBeenHeard && !this.#failures;
    if (isNew || this.#timers.has("sync")) return;
    if (this.#hasBeenHeard) this.#write({ type: "sync" });
    this.#after("sync", SYNC_MS, () => {
      this.#options.onTrouble();
      this.open();
    });
  }

  /**
   * False if it couldn't be sent.
   *
   * @param {object} message
   */
  send(message) {
    if (this.isUp) this.#write(message);
    return this.isUp;
  }

  /** @param {object} message */
  #write(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  async #retry() {
    // After failed sockets, a browser delays all of the page's later ones. So the main socket is
    // retried blindly only twice, and a background one never, before asking whether the server is
    // back.
    if (this.#failures <= (this.#options.isBackground ? 0 : 2)) return this.open();
    const attempt = this.#timers.get("next");
    const isBack = await this.#options.isServerBack();
    if (this.#timers.get("next") !== attempt) return;
    if (isBack) this.open();
    else this.lose();
  }

  /** @param {string} data */
  #receive(data) {
    /** @type {Signal | null} */
    const signal = data.startsWith("{") ? JSON.parse(data) : null;
    if (signal?.type === "release") return this.#options.onRelease(signal.release);
    if (signal?.type === "logged_out") return this.#noteLogOut();
    if (signal?.type === "closing") {
      this.#closing = signal;
      return;
    }
    const isFirst = !this.#hasBeenHeard;
    this.#hasBeenHeard = true;
    if (isFirst) this.#options.onRelease();
    // Any other message may have been waiting since before a sleep, so it proves nothing.
    if (isFirst || signal?.type === "synced") this.#cancel("sync");
    this.#awaitNextMessage();

    const socket = this.#socket;
    if (!signal) this.#options.onHtml(data);
    else if (signal.type === "ping") this.#write({ type: "pong" });
    else if (signal.type !== "pong" && signal.type !== "synced") this.#options.onSignal(signal);
    if (this.isUp || this.#socket !== socket) return;
    this.#failures = 0;
    this.#logOuts = 0;
    this.#setUp(true);
    // The page has stopped its clocks during the silence, and needs their times again.
    if (!isFirst) this.check();
  }

  /** At first, just reconnect: a log-in in another window may still be waiting for its cookie. */
  #noteLogOut() {
    if (++this.#logOuts >= LOG_OUTS_TO_BELIEVE) {
      this.close();
      this.#options.onLoggedOut();
    }
    this.#closing = { type: "closing", retry_after: 1 };
  }

  #awaitNextMessage() {
    const { down, dead } = this.#options.hasClock ? SILENCE_UNDER_A_CLOCK_MS : SILENCE_MS;
    this.#after("next", dead, () => this.lose());
    this.#after("down", down, () => {
      this.#setUp(false);
      this.#options.onTrouble();
    });
  }

  /** @param {boolean} isUp */
  #setUp(isUp) {
    if (this.isUp === isUp) return;
    this.isUp = isUp;
    this.#options.onLink(isUp);
  }

  /**
   * @param {"next" | "down" | "sync"} name
   * @param {number} ms
   * @param {() => void} action
   */
  #after(name, ms, action) {
    this.#cancel(name);
    this.#timers.set(name, this.#clock.setTimeout(action, ms));
  }

  /** @param {"next" | "down" | "sync"} name */
  #cancel(name) {
    this.#clock.clearTimeout(this.#timers.get(name));
    this.#timers.delete(name);
  }
}
