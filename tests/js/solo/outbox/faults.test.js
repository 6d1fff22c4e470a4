// Seeded random play over a network that drops, repeats and reorders, with reloads and closed tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, NO_ANSWER } from "./browser.js";
import { rules, Server } from "./server.js";

const SEEDS = 150;
const STEPS = 80;

/** A function that gives whole numbers below its argument, the same ones for the same seed. */
function chanceFrom(seed) {
  let state = seed * 7919 + 1;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % below;
  };
}

/** Plays at random, lets the network recover, and returns the server and the lines shown. */
async function playAtRandom(seed, { tabCount, withUndo }) {
  const chance = chanceFrom(seed);
  const server = new Server({ isSaved: chance(2) === 0, lookahead: [0, 3, 8, 8][chance(4)] });
  const browser = new Browser(server);
  const tabs = Array.from({ length: tabCount }, () => browser.open());
  const senders = [];
  const shown = new Set([""]);
  let intended = "";

  const pick = (list) => list[chance(list.length)];
  const anyRequest = () => chance(browser.requests.length);
  const hasUndo = (tab) => tab.outbox.pending.includes("undo");

  function move(tab) {
    const { shown: run, pending, isChecking } = tab.outbox;
    const direction = pick(["left", "right", "up", "down"]);
    const mustWait = isChecking || run.isUnknown || (pending.length && !run.tiles.length);
    if (mustWait || !rules.advance(run, direction)) return;
    tab.outbox.add(direction);
    intended += direction[0];
  }

  function undo(tab) {
    if (!withUndo || hasUndo(tab) || !intended) return;
    tab.outbox.add("undo");
    intended = intended.slice(0, -1);
  }

  // An undo shows nothing until it is answered, so a reload may lose one.
  function reload(tab) {
    if (hasUndo(tab)) return;
    const fields = tab.outbox.lastFields();
    if (fields) browser.requests.push({ fields, reach: () => server.post(fields), answer() {} });
    tab.isOpen = false;
    tabs[tabs.indexOf(tab)] = browser.open();
  }

  const inTabs = [
    ...Array(8).fill(move),
    undo,
    reload,
    (tab) => tab.outbox.wake(),
    () => browser.wait(chance(1500)),
    () => browser.store.all().length && senders.push(browser.open(pick(browser.store.all()))),
    () => senders.length && Object.assign(pick(senders), { isOpen: false }),
  ];
  const onNetwork = [
    ...Array(3).fill(() => browser.finish(anyRequest())),
    () => browser.finish(anyRequest(), NO_ANSWER),
    // It reaches the server now, and its reply comes later or is lost.
    () => {
      const request = browser.requests[anyRequest()];
      const reply = request.reach();
      request.reach = () => reply;
    },
    // A copy reaches the server at some later time.
    () => browser.requests.push({ ...browser.requests[anyRequest()], answer() {} }),
  ];

  for (let step = 0; step < STEPS; step++) {
    await pick(browser.requests.length && chance(2) ? onNetwork : inTabs)(pick(tabs));
    for (const tab of tabs) shown.add(tab.outbox.shown.path);
  }

  for (const tab of tabs) tab.isOpen = hasUndo(tab) || chance(2) === 0;
  await browser.recover();
  for (const line of browser.store.all()) {
    browser.open(line);
    await browser.recover();
  }
  assert.deepEqual(browser.store.all(), [], `Seed ${seed} left moves waiting.`);
  for (const tab of tabs) shown.add(tab.outbox.shown.path);
  return { server, shown, intended };
}

test("one tab's moves and undos are each applied once, in order", async () => {
  let moves = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { server, intended } = await playAtRandom(seed, { tabCount: 1, withUndo: seed % 2 });
    assert.equal(server.path, intended, `Seed ${seed}`);
    moves += intended.length;
  }
  assert.ok(moves > 5 * SEEDS);
});

test("with two tabs, the run is a line that was shown, and no shown line goes further", async () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { server, shown } = await playAtRandom(seed, { tabCount: 2, withUndo: false });
    const fromThere = [...shown].filter((path) => path.startsWith(server.path));
    assert.deepEqual(fromThere, [server.path], `Seed ${seed}`);
  }
});
