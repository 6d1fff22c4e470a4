// The inputs of one game that have been shown and not yet confirmed. The outbox posts them until the
// game answers, and stores them meanwhile. It is handed all that it uses, so it runs without a page.

import {
  batchOf,
  fieldsOf,
  isMove,
  isShown,
  leading,
  lengthOf,
  mayBelong,
  predict,
  remainderOf,
} from "./lines.js";
import { LineStore } from "./store.js";

/**
 * @typedef {import("./lines.js").Run} Run
 * @typedef {import("./lines.js").Line} Line
 * @typedef {Record<string, string>} Fields
 *
 * @typedef {object} Reply One with neither a run nor a refusal is a failure, and drops no input.
 * @property {Run} [run] The run as the server has it.
 * @property {string} [html] The partial that shows it.
 * @property {string} [refusal] The code of the game's own, final refusal.
 * @property {string} notice Why the post wasn't carried out, if it wasn't.
 * @property {boolean} [isSetAside] The moves that it refuses are kept as a game of their own.
 * @property {number} [retryMs] When to post again after a failure. Without it, only on waking.
 *
 * @typedef {object} Transport Its promises never reject.
 * @property {(fields: Fields) => Promise<Reply>} post
 * @property {(fields: Fields) => Promise<Reply>} latest Gives a run if the named one is out of date.
 *
 * @typedef {object} Clock
 * @property {() => number} now In milliseconds.
 * @property {(ms: number, act: () => void) => () => void} after Returns a way to call it off.
 *
 * @typedef {object} View
 * @property {(html: string, isSameBoard: boolean) => void} swap Put a reply into the page.
 * @property {(command?: string) => void} update Something has changed, perhaps by this command.
 * @property {(reply?: Reply) => void} reject The server's board isn't the one that was shown.
 * @property {() => void} rejectStored The same, for a line that another tab left.
 *
 * @typedef {object} Surroundings
 * @property {import("./lines.js").Rules} rules
 * @property {Transport} transport
 * @property {LineStore} store
 * @property {Clock} clock
 * @property {() => string} newToken
 * @property {View} view
 *
 * @typedef {object} Post
 * @property {Fields} fields
 * @property {string} key Of the line that it carries, which may be another tab's.
 * @property {number} from The version that it follows.
 * @property {number} to The version that it leads to.
 */

const SLOW_REPLY_MS = 500;
const SLOW_PACE_MS = 1000;
const LONGEST_CHECK_MS = 700;

export class Outbox {
  /** Why the last post got no answer from the game, until one does. */
  failure = "";
  /** The failure won't end by itself, as when someone else has logged in. */
  isHalted = false;
  /** Some shown inputs are only in memory, because the storage is full or blocked. */
  isAtRisk = false;
  /** The server is being asked whether the board is still the latest, so input should wait. */
  isChecking = false;

  #slot;
  #using;
  /** @type {Line} */
  #line;
  /** Where the line is stored. Each new line has a new key. */
  #key = "";
  /** The line was left by another page. */
  #isAdopted = false;
  /** @type {Post | undefined} The latest one, until it is answered. */
  #post;
  #sentAt = 0;
  #isServerSlow = false;
  /** @type {(() => void) | undefined} */
  #cancelTimer;

  /**
   * @param {string} slot The game's address.
   * @param {Run} run
   * @param {Surroundings} surroundings
   */
  constructor(slot, run, surroundings) {
    this.#slot = slot;
    this.#using = surroundings;
    this.#line = this.#begin(run);
    /** The run with every pending input played. */
    this.shown = run;
  }

  get pending() {
    return this.#line.inputs;
  }

  /** The run as last confirmed, and the inputs since. */
  get line() {
    return this.#line;
  }

  /** Stop posting and remove the stored inputs, once something else is holding them. */
  close() {
    this.#cancelTimer?.();
    this.#replaceLine(this.#line.run);
  }

  /** @param {string} input */
  add(input) {
    this.#line = { ...this.#line, inputs: [...this.pending, input] };
    this.#carryOn();
  }

  /**
   * Take up what other pages of this game have left waiting.
   *
   * @param {boolean} isLatest Whether the outbox's run has just come from the server.
   */
  restore(isLatest) {
    this.#adopt(isLatest);
    this.#carryOn();
  }

  /** Catch up with other tabs and with the server, after a time out of sight or offline. */
  wake() {
    const key = this.#key;
    this.restore(false);
    if (key !== this.#key) this.#using.view.reject();
    if (this.failure) this.#send();
    else if (!this.pending.length && !this.isChecking) this.#check();
    this.#using.view.update();
  }

  /** The fields of a post for a page that is closing, if it has moves that one would save. */
  lastFields() {
    if (!this.failure && this.#line.run.id && isMove(this.pending[0]))
      return this.#nextPost().fields;
  }

  // Lines

  /**
   * Start a new line. Replies to the posts of the old one will be ignored.
   *
   * @param {Run} run
   * @param {string[]} inputs
   * @returns {Line}
   */
  #begin(run, inputs = [], token = this.#using.newToken()) {
    this.#key = LineStore.keyFor(this.#slot, this.#using.newToken());
    this.#post = undefined;
    this.#isAdopted = false;
    this.#line = { run, inputs, token };
    return this.#line;
  }

  /**
   * @param {Run} run
   * @param {string[]} [inputs]
   */
  #replaceLine(run, inputs) {
    this.#using.store.remove(this.#key);
    this.#begin(run, inputs);
  }

  #save() {
    const inputs = leading(this.pending, isShown);
    const { store } = this.#using;
    if (!inputs.length) store.remove(this.#key);
    this.isAtRisk = inputs.length > 0 && !store.save(this.#key, { ...this.#line, inputs });
  }

  /** The lines that other pages have stored for this run. */
  #otherLines() {
    const isOfThisRun = (/** @type {import("./store.js").StoredLine} */ { slot, run }) =>
      slot === this.#slot && mayBelong(run, this.#line.run);
    return this.#using.store.all().filter((line) => line.key !== this.#key && isOfThisRun(line));
  }

  /**
   * Go on with the longest stored line, and remove those that the confirmed run has overtaken.
   *
   * @param {boolean} isLatest Otherwise a line on a ticket may belong to a later run than this one.
   */
  #adopt(isLatest) {
    const { rules, store, view } = this.#using;
    for (const stored of this.#otherLines()) {
      const { run, token } = this.#line;
      const isSameRun = stored.run.id === run.id;
      if (!isSameRun && !isLatest) continue;
      const isAhead = isSameRun && (!run.id || stored.run.version > run.version);
      const line = isAhead ? stored : remainderOf(rules, stored, run);
      if (line && lengthOf(line) > lengthOf(this.#line)) {
        this.#begin(line.run, line.inputs, line.token);
        this.#isAdopted = true;
        this.#save();
        if (!this.isAtRisk) store.remove(stored.key);
      } else if (line ? !line.inputs.length : isSameRun) {
        store.remove(stored.key);
        const isOvertaken = !line && stored.token !== token;
        if (isOvertaken && !store.setAside(this.#slot, stored)) view.rejectStored();
      }
    }
  }

  // Posts

  /** Show and store the line as it now is, and post it if that is due. */
  #carryOn() {
    const { rules, clock } = this.#using;
    const { run, inputs } = this.#line;
    this.shown = predict(rules, run, inputs);
    this.#save();
    if (!inputs.length || (this.failure && this.#post)) return;

    const unsent = run.version + batchOf(this.#line).length - (this.#post?.to ?? run.version);
    const isRunningOut = unsent >= Math.max(2, run.tiles.length / 2);
    const canPlayOn = !this.shown.isUnknown && rules.stateOf(this.shown) === "playing";
    if (this.#post) {
      // Rather than let the known tiles run out, a second post goes before the first is answered.
      if (isRunningOut && run.id && !this.#isServerSlow) this.#send();
    } else if (this.#isServerSlow && canPlayOn && !isRunningOut) {
      // A crowded server catches up if everyone sends fewer and fuller posts.
      this.#sendAfter(this.#sentAt + SLOW_PACE_MS - clock.now());
    } else {
      this.#send();
    }
  }

  /**
   * The server keeps the first line that reaches it, so every tab posts the longest.
   *
   * @returns {Post}
   */
  #nextPost() {
    let line = { ...this.#line, key: this.#key };
    for (const other of this.#otherLines()) {
      if (other.run.id === line.run.id && lengthOf(other) > lengthOf(line)) line = other;
    }
    const { key, run, token } = line;
    const batch = batchOf(line);
    /** @type {Fields} */
    const fields = { ...fieldsOf(run), token, [isMove(batch[0]) ? "moves" : "do"]: batch.join() };
    // An undo or a restart has a token of its own, or the server would take it for a repeat.
    if (!isShown(batch[0])) fields.token += "_do";
    if (this.failure || this.#isAdopted || key !== this.#key) fields.waited = "1";
    return { fields, key, from: run.version, to: run.version + batch.length };
  }

  /** @param {number} ms */
  #sendAfter(ms) {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#using.clock.after(ms, () => this.#send());
  }

  async #send() {
    this.#cancelTimer?.();
    if (!this.pending.length) return;
    const { transport, clock } = this.#using;
    const [post, key] = [this.#nextPost(), this.#key];
    this.#post = post;
    this.#sentAt = clock.now();
    const reply = await transport.post(post.fields);
    if (key !== this.#key) return;
    if (reply.run || reply.refusal) this.#receive(post, reply);
    else if (post === this.#post) this.#fail(reply);
  }

  /** @param {Reply} reply */
  #fail({ notice, retryMs }) {
    this.failure = notice;
    this.isHalted = !retryMs;
    if (retryMs) this.#sendAfter(retryMs);
    this.#using.view.update();
  }

  /**
   * @param {Post} post
   * @param {Reply} reply
   */
  #receive(post, reply) {
    const { rules, store, clock, view } = this.#using;
    const { run } = reply;
    const confirmed = this.#line.run;
    const isLatest = post === this.#post;
    // A later reply has overtaken this one.
    if (!isLatest && run?.id === confirmed.id && run.version <= confirmed.version) return;
    if (isLatest) this.#isServerSlow = clock.now() - this.#sentAt > SLOW_REPLY_MS;
    if (isLatest || (run && this.#post && run.version >= this.#post.to)) this.#post = undefined;
    this.failure = "";
    this.isHalted = false;

    const command = post.fields.do;
    const isNewBoard = run && command && !isShown(command) && !reply.notice;
    const isRefused = !run || run.version === post.from;
    const rest = !isRefused && remainderOf(rules, this.#line, run);
    // Moves that were played offline are kept. A stale tab's key or two are not worth a second game.
    const isOvertaken = run && !command && !rest && post.fields.waited;
    const isSetAside = !!isOvertaken && store.setAside(this.#slot, this.#line);
    if (isNewBoard) {
      this.#replaceLine(run, this.pending.slice(1));
    } else if (rest) {
      this.#line = rest;
    } else {
      if (isRefused) store.remove(post.key);
      this.#replaceLine(run ?? confirmed);
    }
    if (reply.html) view.swap(reply.html, !isNewBoard && !!rest);
    if (!isNewBoard && !rest) view.reject({ ...reply, isSetAside });
    this.restore(!!run);
    view.update(isNewBoard ? command : undefined);
  }

  /** Ask for the latest board. A slow server holds up play only briefly. */
  async #check() {
    const { transport, clock, view } = this.#using;
    const line = this.#line;
    const finish = () => {
      this.isChecking = false;
      view.update();
    };
    this.isChecking = true;
    const cancel = clock.after(LONGEST_CHECK_MS, finish);
    const reply = await transport.latest(fieldsOf(line.run));
    cancel();
    if (reply.run && line === this.#line) {
      this.#begin(reply.run);
      if (reply.html) view.swap(reply.html, false);
      view.reject(reply);
      this.restore(true);
    }
    finish();
  }
}
