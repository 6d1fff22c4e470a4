// The storage, clock and random tokens that an outbox uses in a browser.

import { LineStore } from "./store.js";

export const inBrowser = {
  store: new LineStore(
    () => localStorage,
    () => document.dispatchEvent(new Event("outbox:set-aside")),
  ),
  /** @type {import("./core.js").Clock} */
  clock: {
    now: () => performance.now(),
    after(ms, act) {
      const timer = setTimeout(act, ms);
      return () => clearTimeout(timer);
    },
  },
  newToken: () => crypto.getRandomValues(new Uint32Array(2)).join("_"),
};
