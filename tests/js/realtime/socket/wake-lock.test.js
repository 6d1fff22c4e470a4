import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { ScreenLock } from "../../../../static/js/realtime/socket/wake-lock.js";

function phone() {
  const state = { grants: true, isRefused: false, locks: [] };
  async function request() {
    if (!state.grants) throw new Error("Not allowed");
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    state.locks.push(lock);
    return lock;
  }
  const screen = new ScreenLock(request, (isRefused) => Object.assign(state, { isRefused }));
  return { screen, state, held: () => state.locks.filter((lock) => !lock.released).length };
}

test("a lock that was refused is taken at the next tap", async () => {
  const { screen, state, held } = phone();
  state.grants = false;
  screen.want(true);
  await settle();
  assert.equal(state.isRefused, true);
  state.grants = true;
  await screen.renew();
  assert.deepEqual([held(), state.isRefused], [1, false]);
});

test("one lock is held at a time, and taken again once lost", async () => {
  const { screen, state, held } = phone();
  screen.want(true);
  await screen.renew();
  await settle();
  await screen.renew();
  assert.equal(state.locks.length, 1);
  state.locks[0].release();
  await screen.renew();
  assert.equal(held(), 1);
});

test("a lock that comes after the wait has ended is let go", async () => {
  const { screen, state, held } = phone();
  screen.want(true);
  screen.want(false);
  await settle();
  await screen.renew();
  assert.deepEqual([state.locks.length, held()], [1, 0]);
});
