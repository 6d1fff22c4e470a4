import assert from "node:assert/strict";
import { test } from "node:test";

import { loadPart } from "../../tools/page.js";

async function watchedPage(t) {
  t.mock.timers.enable({ apis: ["setInterval"] });
  let date = 0;
  t.mock.method(Date, "now", () => date);
  const page = await loadPart("waking");
  const woke = t.mock.fn();
  page.onWake(woke);
  /** Half a second by the page's timers, which may be longer by the date. */
  function step(ms = 500) {
    date += ms;
    t.mock.timers.tick(500);
  }
  return { ...page, step, wakings: () => woke.mock.callCount() };
}

test("a sleep with no event is noticed by the date", async (t) => {
  const { step, wakings } = await watchedPage(t);
  for (let count = 0; count < 20; count++) step();
  assert.equal(wakings(), 0);
  step(60_000);
  step();
  assert.equal(wakings(), 1);
});

test("a hidden page wakes when it is shown or back online, not by its slow timers", async (t) => {
  const { document, fire, step, wakings } = await watchedPage(t);
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  step(60_000);
  assert.equal(wakings(), 0);
  fire("online");
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(wakings(), 2);
});
