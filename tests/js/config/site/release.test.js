import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { loadPart, storage } from "../../tools/page.js";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

test("the page's own release and a proxy's reply change nothing", async () => {
  const page = await loadPart("release");
  assert.deepEqual([page.isOtherRelease("old"), page.isOtherRelease(null)], [false, false]);
  mock.timers.tick(60_000);
  assert.equal(page.location.reloads, 0);
});

test("a new release reloads the page at once, and once", async () => {
  const page = await loadPart("release");
  assert.deepEqual([page.isOtherRelease("new"), page.isOtherRelease("new")], [true, true]);
  mock.timers.tick(1);
  assert.equal(page.location.reloads, 1);
});

test("the reload waits for typed text and for unsaved moves", async () => {
  const field = { type: "text", value: "Rob", defaultValue: "" };
  let hasMoves = true;
  const page = await loadPart("release", { fields: [field] });
  page.holdReload(() => hasMoves);
  page.isOtherRelease("new");
  for (const letGo of [() => (field.value = ""), () => (hasMoves = false)]) {
    mock.timers.tick(1000);
    assert.equal(page.location.reloads, 0);
    letGo();
  }
  mock.timers.tick(1000);
  assert.equal(page.location.reloads, 1);
});

test("with two releases side by side, a page reloads again only once its own has gone", async () => {
  const tab = { sessionStorage: storage() };
  (await loadPart("release", tab)).isOtherRelease("new");
  mock.timers.tick(1);

  const page = await loadPart("release", tab);
  for (let second = 0; second < 60; second++) {
    page.isOtherRelease(second % 5 ? "new" : "old");
    mock.timers.tick(1000);
  }
  assert.equal(page.location.reloads, 0);
  mock.timers.tick(10_000);
  assert.equal(page.location.reloads, 1);
});
