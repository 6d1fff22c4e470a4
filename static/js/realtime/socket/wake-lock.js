// Keeps the screen on while it is wanted. A browser takes the lock away when the page is hidden,
// and WebKit grants it only to a page that has been tapped, so it must be asked for again.

export class ScreenLock {
  #isWanted = false;
  #isAsking = false;
  /** @type {WakeLockSentinel | undefined} */
  #lock;
  #request;
  #onRefused;

  /**
   * @param {() => Promise<WakeLockSentinel> | undefined} request
   * @param {(isRefused: boolean) => void} onRefused
   */
  constructor(request, onRefused) {
    this.#request = request;
    this.#onRefused = onRefused;
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    if (isWanted) this.renew();
    else this.#release();
  }

  /** Ask for the lock if it is wanted and not held. */
  async renew() {
    if (!this.#isWanted || this.#isAsking || this.#lock?.released === false) return;
    this.#isAsking = true;
    try {
      this.#lock = await this.#request();
      this.#onRefused(false);
    } catch {
      this.#onRefused(true);
    }
    this.#isAsking = false;
    if (!this.#isWanted) this.#release();
  }

  #release() {
    this.#lock?.release();
    this.#lock = undefined;
    this.#onRefused(false);
  }
}
