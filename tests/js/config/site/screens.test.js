import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { loadPart, storage } from "../../tools/page.js";

beforeEach(() => mock.timers.enable({ apis: ["Date"], now: 1_000_000 }));
afterEach(() => mock.timers.reset());

/** Whether a tap that comes `after` some milliseconds acts. */
function tap({ fire }, after, x = 100) {
  mock.timers.tick(after);
  fire("pointerdown", { x, y: 100 });
  fire("pointerup");
  return fire("click", { detail: 1 });
}

test("a held key acts on a new screen only once it has been pressed again", async () => {
  const { fire, newScreen } = await loadPart("screens");
  const key = (repeat) => fire("keydown", { code: "Enter", repeat });
  assert.deepEqual([key(true), key(false), key(true)], [false, true, true]);
  newScreen();
  assert.deepEqual([key(true), key(false), key(true)], [false, true, true]);
});

test("quick taps all act on one screen", async () => {
  const page = await loadPart("screens");
  assert.deepEqual([tap(page, 0), tap(page, 100), tap(page, 100)], [true, true, true]);
});

for (const [what, after, x, acts] of [
  ["the second tap of two is ignored", 200, 110, false],
  ["a tap elsewhere acts at once", 50, 200, true],
  ["a tap after a pause acts", 400, 100, true],
]) {
  test(`on a new screen, ${what}`, async () => {
    const page = await loadPart("screens");
    tap(page, 0);
    page.newScreen();
    assert.equal(tap(page, after, x), acts);
  });
}

test("tapping on is ignored for a second at most", async () => {
  const page = await loadPart("screens");
  tap(page, 0);
  page.newScreen();
  const acted = [1, 2, 3, 4].map(() => tap(page, 300));
  assert.deepEqual(acted, [false, false, false, true]);
});

test("a long press that began on the screen before is ignored", async () => {
  const { fire, newScreen } = await loadPart("screens");
  fire("pointerdown", { x: 1, y: 1 });
  newScreen();
  mock.timers.tick(5000);
  fire("pointerup");
  assert.equal(fire("click", { detail: 1 }), false);
});

test("a double tap doesn't run on into the next page", async () => {
  const tab = { sessionStorage: storage() };
  const first = await loadPart("screens", tab);
  tap(first, 0);
  first.fire("pagehide");
  assert.equal(tap(await loadPart("screens", tab), 200), false);
});

test("clicks from keys and screen readers always act", async () => {
  const page = await loadPart("screens");
  tap(page, 0);
  page.newScreen();
  assert.equal(page.fire("click", { detail: 0 }), true);
  mock.timers.tick(400);
  assert.equal(page.fire("click", { detail: 1 }), true);
});
