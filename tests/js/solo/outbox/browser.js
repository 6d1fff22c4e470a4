// A model of one browser: its storage, its clock, its tabs and the requests that are on their way.

import { Outbox } from "../../../../static/js/solo/outbox/core.js";
import { LineStore } from "../../../../static/js/solo/outbox/store.js";
import { directionsOf, rules, SLOT } from "./server.js";

export const NO_ANSWER = { notice: "unreachable", retryMs: 1000 };

/** Lets the outboxes act on the replies that they have been given. */
const settle = () => new Promise(setImmediate);

export class Browser {
  /** Like `localStorage`, it has its items as its only keys. */
  storage = Object.create({
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
  store = new LineStore(() => this.storage);
  /** Each has its `fields`, `reach()` to take it to the server, and `answer(reply)`. */
  requests = [];
  #now = 0;
  #timers = new Set();
  #tokens = 0;

  constructor(server) {
    this.server = server;
  }

  /** Open the game's page, or with `stored`, a page that only sends that line. */
  open(stored) {
    const tab = { isOpen: true, rejections: [], lostStored: 0 };
    const ask = (method) => (fields) =>
      new Promise((resolve) => {
        const answer = (reply) => tab.isOpen && resolve(reply);
        this.requests.push({ fields, reach: () => this.server[method](fields), answer });
      });
    const after = (ms, act) => {
      const timer = { at: this.#now + ms, act: () => tab.isOpen && act() };
      this.#timers.add(timer);
      return () => this.#timers.delete(timer);
    };
    tab.outbox = new Outbox(SLOT, stored?.run ?? this.server.run, {
      rules,
      store: this.store,
      transport: { post: ask("post"), latest: ask("latest") },
      clock: { now: () => this.#now, after },
      newToken: () => `token${this.#tokens++}`,
      view: {
        swap() {},
        update() {},
        reject: (reply) => tab.rejections.push(reply?.notice ?? ""),
        rejectStored: () => tab.lostStored++,
      },
    });
    tab.play = (letters) => {
      for (const direction of directionsOf(letters)) tab.outbox.add(direction);
    };
    tab.outbox.restore(!stored);
    return tab;
  }

  async wait(ms) {
    this.#now += ms;
    for (const timer of [...this.#timers]) {
      if (timer.at <= this.#now && this.#timers.delete(timer)) timer.act();
    }
    await settle();
  }

  /** End a request with the server's reply, or with this one and without reaching the server. */
  async finish(index = 0, reply = undefined) {
    const [request] = this.requests.splice(index, 1);
    request.answer(reply ?? request.reach());
    await settle();
  }

  async failAll() {
    while (this.requests.length) await this.finish(0, NO_ANSWER);
  }

  /** Let the network work until nothing more is sent. */
  async recover() {
    for (let round = 0; round < 200; round++) {
      if (!this.requests.length) await this.wait(1000);
      if (!this.requests.length) return;
      await this.finish();
    }
    throw new Error("The posts never end.");
  }
}
