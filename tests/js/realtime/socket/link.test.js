import assert from "node:assert/strict";
import { test } from "node:test";

import { Link } from "../../../../static/js/realtime/socket/link.js";

/** An open link, with the sockets that it has made and all that it has told its page. */
function openLink(t, options = {}) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sockets = [];
  const told = { html: [], signals: [], links: [], troubles: [], releases: [], logOuts: 0 };
  const link = new Link(
    {
      newSocket() {
        const sent = [];
        sockets.push({ sent, send: (text) => sent.push(JSON.parse(text).type), close() {} });
        return sockets.at(-1);
      },
      isServerBack: async () => true,
      onHtml: (html) => told.html.push(html),
      onSignal: ({ type }) => told.signals.push(type),
      onLink: (isUp) => told.links.push(isUp),
      onTrouble: (reason) => told.troubles.push(reason),
      onRelease: (release) => told.releases.push(release),
      onLoggedOut: () => told.logOuts++,
      ...options,
    },
    globalThis,
  );
  link.open();
  return {
    link,
    sockets,
    told,
    hear: (type, details) =>
      sockets.at(-1).onmessage({ data: JSON.stringify({ type, ...details }) }),
    async pass(ms) {
      for (let passed = 0; passed < ms; passed += 50) {
        t.mock.timers.tick(50);
        await Promise.resolve();
      }
    },
  };
}

test("the link is up from the first message, and sends nothing before it", (t) => {
  const { link, sockets, told } = openLink(t);
  assert.equal(link.send({ type: "early" }), false);
  sockets[0].onmessage({ data: "<p>" });
  assert.equal(link.send({ type: "late" }), true);
  assert.deepEqual([told.html, told.links, sockets[0].sent], [["<p>"], [true], ["late"]]);
});

test("a socket that answers a check is kept", async (t) => {
  const { link, sockets, hear, pass } = openLink(t);
  hear("tick");
  link.check();
  link.check();
  hear("synced");
  await pass(4000);
  assert.deepEqual(
    sockets.map(({ sent }) => sent),
    [["sync"]],
  );
});

test("a dead socket is replaced soon after a check, whatever it had in store", async (t) => {
  const { link, sockets, told, hear, pass } = openLink(t);
  hear("tick");
  link.check();
  hear("tick");
  await pass(1500);
  assert.equal(sockets.length, 2);
  assert.deepEqual(told.links, [true, false]);
});

test("a check doesn't wait out the pause before the next socket", (t) => {
  const { link, sockets } = openLink(t);
  sockets[0].onclose();
  link.check();
  assert.equal(sockets.length, 2);
});

test("a check doesn't hurry a socket that has just been opened", async (t) => {
  const { link, sockets, pass } = openLink(t);
  link.check();
  await pass(3000);
  assert.equal(sockets.length, 1);
});

test("under a clock a silence takes the link down, and its end asks for the times", async (t) => {
  const { sockets, told, hear, pass } = openLink(t, { hasClock: true });
  hear("tick");
  await pass(2500);
  assert.deepEqual(told.links, [true, false]);
  hear("pong");
  assert.deepEqual(told.links, [true, false, true]);
  assert.deepEqual([sockets.length, sockets[0].sent], [1, ["sync"]]);
});

for (const [hasClock, kept, replaced] of [
  [true, 4900, 500],
  [false, 11_900, 500],
]) {
  test(`a socket is given up after ${kept + 100} ms of silence`, async (t) => {
    const { sockets, hear, pass } = openLink(t, { hasClock });
    hear("tick");
    await pass(kept);
    assert.equal(sockets.length, 1);
    await pass(replaced);
    assert.equal(sockets.length, 2);
  });
}

test("a ping is answered, and the page is spared the link's own messages", (t) => {
  const { sockets, told, hear } = openLink(t);
  for (const type of ["tick", "ping", "pong", "synced"]) hear(type);
  assert.deepEqual([sockets[0].sent, told.signals], [["pong"], ["tick"]]);
});

test("another release is reported, and its socket never counts as up", (t) => {
  const { told, hear } = openLink(t);
  hear("release", { release: "next" });
  assert.deepEqual([told.releases, told.links], [["next"], []]);
});

test("the server's reason for closing is shown, and its pause kept", async (t) => {
  const { sockets, told, hear, pass } = openLink(t);
  hear("closing", { reason: "Too many.", retry_after: 5 });
  sockets[0].onclose();
  await pass(4950);
  assert.deepEqual([told.troubles, sockets.length], [["Too many."], 1]);
  await pass(1400);
  assert.equal(sockets.length, 2);
});

test("after three failures no socket is tried until the server is back", async (t) => {
  let isBack = false;
  const { sockets, pass } = openLink(t, { isServerBack: async () => isBack });
  for (const socket of [0, 1, 2]) {
    sockets[socket].onclose();
    await pass(1300);
  }
  await pass(10_000);
  assert.equal(sockets.length, 3);
  isBack = true;
  await pass(1400);
  assert.equal(sockets.length, 4);
});

test("a log-out is believed only after a few seconds, and ends the retries", async (t) => {
  const { sockets, told, hear, pass } = openLink(t);
  for (const attempt of [0, 1, 2]) {
    hear("logged_out");
    sockets[attempt].onclose();
    await pass(1300);
  }
  assert.equal(told.logOuts, 0);
  hear("logged_out");
  await pass(30_000);
  assert.deepEqual([told.logOuts, sockets.length], [1, 4]);
});
