import assert from "node:assert/strict";
import { test } from "node:test";

import { HOUR_MS, longTime } from "../../../../static/js/matches/by-days/clock-face.js";

test("a day or more is shown in days and hours", () => {
  assert.deepEqual(longTime(168 * HOUR_MS), ["days-and-hours", { days: 7, hours: 0 }]);
  assert.deepEqual(longTime(71.5 * HOUR_MS), ["days-and-hours", { days: 2, hours: 23 }]);
});

test("less is shown in hours and minutes", () => {
  assert.deepEqual(longTime(23.5 * HOUR_MS), ["hours-and-minutes", { hours: 23, minutes: 30 }]);
  assert.deepEqual(longTime(HOUR_MS), ["hours-and-minutes", { hours: 1, minutes: 0 }]);
});

test("a part of a minute counts as a whole one", () => {
  assert.deepEqual(longTime(24 * HOUR_MS - 1), ["days-and-hours", { days: 1, hours: 0 }]);
});
