// The inputs that a solo page has shown and the server hasn't yet confirmed. The outbox posts them
// until they are answered, and keeps them in the browser's storage meanwhile.

import { DIRECTIONS, advance, stateOf } from "./rules.js";
import { reasonIn, say } from "./site.js";

const SLOW_REPLY_MS = 500;
const SLOW_PACE_MS = 1000;

export const isMove = (input) => DIRECTIONS.includes(input);

/** The run after a move or a command. It `isUnknown` if only the server can tell its board. */
function predict(run, input) {
  if (input === "keep going") return { ...run, keptGoing: true };
  const step = isMove(input) && advance(run, input);
  return step ? { ...step.after, isUnknown: !run.tiles.length } : { ...run, counts: false, isUnknown: true };
}

function leading(inputs, test) {
  const end = inputs.findIndex((input) => !test(input));
  return end < 0 ? inputs : inputs.slice(0, end);
}

export class Outbox {
  pending = [];
  /** Why the last post got no board, until one does. */
  failure = "";
  /** Marks the pending moves as this page's, however often they are posted. */
  #token;
  #latestPost;
  #sentAt;
  #isServerSlow;
  #timer;
  #isStored;

  /** `screen` has `read()`, `swap(html, isSameBoard)`, `update(command)` and `reject(notice)`. */
  constructor(form, screen) {
    Object.assign(this, { form, screen, confirmed: screen.read() });
    this.shown = this.confirmed;
    addEventListener("online", () => this.failure && this.#send());
    addEventListener("pagehide", () => this.#sendOnLeaving());
  }

  add(input) {
    this.pending.push(input);
    this.#carryOn();
  }

  /** Take up what an earlier page of this game left unconfirmed. */
  restore() {
    const stored = this.#storage((storage, key) => JSON.parse(storage[key]));
    const run = this.confirmed;
    if (stored?.format !== 1) return;
    if (stored.run.id ? stored.run.id !== run.id : stored.player && stored.player !== this.form.dataset.player) return;
    [this.confirmed, this.pending, this.#token, this.#isStored] = [stored.run, stored.inputs, stored.token, true];
    if (run.id) this.#confirm(run, run.version - stored.run.version);
    this.#carryOn();
  }

  #carryOn() {
    this.shown = this.pending.reduce(predict, this.confirmed);
    this.#store();
    if (!this.pending.length || (this.failure && this.#latestPost)) return;
    const unsent = this.#nextPost().count - (this.#latestPost?.count ?? 0);
    const isRunningOut = unsent >= Math.max(2, this.confirmed.tiles.length / 2);
    if (this.#latestPost) {
      // Rather than let the known tiles run out, a second post goes before the first is answered.
      if (isRunningOut && this.confirmed.id && !this.#isServerSlow) this.#send();
    } else if (this.#isServerSlow && !isRunningOut && !this.shown.isUnknown && stateOf(this.shown) === "playing") {
      // A crowded server catches up if everyone sends fewer and fuller posts.
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#send(), this.#sentAt + SLOW_PACE_MS - performance.now());
    } else this.#send();
  }

  /** A command goes alone. Moves go together, from the last confirmed one on. */
  #nextPost() {
    this.#token ??= crypto.getRandomValues(new Uint32Array(2)).join("_");
    const { id, version, ticket } = this.confirmed;
    const moves = leading(this.pending, isMove);
    const action = moves.length ? { moves: moves.join() } : { do: this.pending[0] };
    return { count: moves.length || 1, values: { run: id, version, ticket, token: this.#token, ...action } };
  }

  #send() {
    clearTimeout(this.#timer);
    if (!this.pending.length) return;
    const post = (this.#latestPost = this.#nextPost());
    this.#sentAt = performance.now();
    // htmx allows an element one request at a time, and would add the fields of a form around it.
    const source = Object.assign(document.createElement("span"), { hidden: true });
    this.form.after(source);
    source.addEventListener("htmx:configRequest", ({ detail }) => (detail.timeout = 8000));
    htmx
      .ajax("POST", this.form.action, { source, values: post.values, handler: (_, { xhr }) => this.#receive(post, xhr) })
      .catch(() => this.#retry(post, say(navigator.onLine ? "unreachable" : "offline"), 1))
      .finally(() => source.remove());
  }

  #sendOnLeaving() {
    if (this.failure || !navigator.onLine || !this.confirmed.id || !isMove(this.pending[0])) return;
    const body = new URLSearchParams({ ...Object.fromEntries(new FormData(this.form)), ...this.#nextPost().values });
    fetch(this.form.action, { method: "POST", body, headers: { "HX-Request": true }, keepalive: true }).catch(() => {});
  }

  #retry(post, failure, seconds) {
    if (post !== this.#latestPost) return;
    this.failure = failure;
    this.#timer = setTimeout(() => this.#send(), 1000 * seconds);
    this.screen.update();
  }

  #receive(post, xhr) {
    if (post.values.token !== this.#token) return;
    const [version, redirect, pause] = ["Tiledeck-Board", "HX-Redirect", "Retry-After"].map((name) => xhr.getResponseHeader(name));
    if (redirect) {
      this.pending = [];
      this.#store();
      return location.assign(redirect);
    }
    // Even after a 403 the moves can be saved, once the player has logged in again.
    if (!version && xhr.status !== 400) return this.#retry(post, reasonIn(xhr), Math.min(+pause || (xhr.status === 403 ? 5 : 1), 30));

    if (post === this.#latestPost) this.#isServerSlow = performance.now() - this.#sentAt > SLOW_REPLY_MS;
    const command = post.values.do;
    const isAccepted = xhr.status === 200 && (command || +version !== post.values.version);
    const count = command ? 1 : version - this.confirmed.version;
    if (post === this.#latestPost || this.#latestPost?.count <= count) this.#latestPost = null;
    if (isAccepted && count < 0) return this.#carryOn(); // A later reply has overtaken this one.
    if (this.#latestPost) this.#latestPost.count -= count;

    const isSameBoard = isAccepted && (!command || command === "keep going");
    const notice = version ? this.screen.swap(xhr.responseText, isSameBoard) : reasonIn(xhr);
    this.failure = "";
    if (command) this.#token = null;
    this.#confirm(this.screen.read(), isAccepted ? count : -1, notice);
    this.#carryOn();
    this.screen.update(isAccepted && command);
  }

  /** Go on from the server's run, which should have the first `count` pending inputs in it. */
  #confirm(run, count, notice) {
    const expected = this.pending.slice(0, count).reduce(predict, this.confirmed);
    const agrees = count >= 0 && count <= this.pending.length && (expected.isUnknown || `${expected.cells}` === `${run.cells}`);
    this.pending = agrees ? this.pending.slice(count) : [];
    this.confirmed = run;
    if (!isMove(this.pending[0])) this.#token = this.#latestPost = null;
    if (!agrees) this.screen.reject(notice || say("moved-on"));
  }

  /** Only what was shown is stored. An undo or a restart shows nothing until it is answered. */
  #store() {
    const inputs = leading(this.pending, (input) => isMove(input) || input === "keep going");
    if (!inputs.length && !this.#isStored) return;
    this.#isStored = inputs.length > 0;
    const stored = { format: 1, player: this.form.dataset.player, run: this.confirmed, inputs, token: inputs.length && this.#nextPost().values.token };
    this.#storage((storage, key) => (inputs.length ? storage.setItem(key, JSON.stringify(stored)) : storage.removeItem(key)));
  }

  #storage(use) {
    try {
      return use(localStorage, `tiledeck ${this.form.dataset.slot}`);
    } catch {
      // It may be empty, full or forbidden. Play goes on without it.
    }
  }
}
