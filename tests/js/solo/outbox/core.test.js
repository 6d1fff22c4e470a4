import assert from "node:assert/strict";
import { test } from "node:test";
import { readReply } from "../../../../static/js/solo/outbox/replies.js";
import { Browser, NO_ANSWER } from "./browser.js";
import { Server, SLOT } from "./server.js";

function setUp(options) {
  const server = new Server(options);
  const browser = new Browser(server);
  return { server, browser, tab: browser.open() };
}

const posted = (browser) => browser.requests.map(({ fields }) => fields.moves ?? fields.do);
const stored = (browser) => browser.store.all().map(({ inputs }) => inputs.join());
const replyWith = (status, headers, text = "Why.") =>
  readReply({ status, text, header: (name) => headers[name] ?? null });

test("one post is on its way until half of the known tiles are waiting", () => {
  const { browser, tab } = setUp();
  tab.play("ldru");
  assert.deepEqual(posted(browser), ["left"]);
  tab.play("l");
  assert.deepEqual(posted(browser), ["left", "left,down,right,up,left"]);
});

test("a second post may overtake the first", async () => {
  const { server, browser, tab } = setUp();
  tab.play("ldrul");
  await browser.finish(1);
  assert.deepEqual([server.path, tab.outbox.pending], ["ldrul", []]);
  await browser.finish();
  tab.play("d");
  await browser.recover();
  assert.deepEqual([server.path, tab.outbox.shown.path], ["ldruld", "ldruld"]);
  assert.deepEqual([tab.rejections, tab.outbox.failure], [[], ""]);
});

test("after a slow reply, the next post waits for a second", async () => {
  const { server, browser, tab } = setUp();
  tab.play("ld");
  assert.deepEqual(posted(browser), ["left"]);
  await browser.wait(600);
  await browser.finish();
  tab.play("r");
  await browser.wait(399);
  assert.deepEqual(posted(browser), []);
  await browser.wait(1);
  assert.deepEqual(posted(browser), ["down,right"]);
  await browser.finish();
  assert.deepEqual([server.path, tab.outbox.shown.path, posted(browser)], ["ldr", "ldr", []]);
});

test("no post carries more moves than the server takes", async () => {
  const { server, browser, tab } = setUp({ lookahead: 70 });
  tab.play("l");
  await browser.failAll();
  tab.play("drul".repeat(17));
  await browser.wait(1000);
  assert.equal(posted(browser)[0].split(",").length, 64);
  await browser.recover();
  assert.equal(server.path.length, 69);
});

for (const [name, status, headers] of [
  ["a proxy's 400", 400, { "Content-Type": "text/html" }],
  ["Django's own 400", 400, { "Content-Type": "text/plain" }],
  ["a captive portal's 200", 200, { "Content-Type": "text/html" }],
  ["a redirect to the log-in page", 200, { "HX-Redirect": "/accounts/login/" }],
  ["a stray 409", 409, {}],
  ["a 403", 403, { "Content-Type": "text/plain" }],
]) {
  test(`${name} drops no move`, async () => {
    const { server, browser, tab } = setUp();
    tab.play("ld");
    await browser.finish(0, replyWith(status, headers));
    assert.deepEqual(stored(browser), ["left,down"]);
    await browser.wait(5000);
    await browser.recover();
    assert.deepEqual([server.path, tab.rejections, stored(browser)], ["ld", [], []]);
  });
}

for (const status of [403, 408, 429, 503]) {
  test(`a ${status} is tried again when its Retry-After has passed`, async () => {
    const { server, browser, tab } = setUp();
    tab.play("ld");
    await browser.finish(
      0,
      replyWith(status, { "Content-Type": "text/plain", "Retry-After": "2" }),
    );
    await browser.wait(1999);
    assert.deepEqual([posted(browser), tab.outbox.failure], [[], "Why."]);
    await browser.wait(1);
    await browser.finish();
    assert.deepEqual([server.path, tab.rejections, tab.outbox.failure], ["ld", [], ""]);
  });
}

test("the game's own refusal drops the moves, is told, and ends the posts", async () => {
  const { browser, tab } = setUp();
  tab.play("ld");
  const headers = { "Content-Type": "text/plain", "Tiledeck-Refusal": "not_yours" };
  await browser.finish(0, replyWith(403, headers, "It is gone."));
  await browser.wait(60_000);
  assert.deepEqual([posted(browser), stored(browser)], [[], []]);
  assert.deepEqual([tab.rejections, tab.outbox.shown.path], [["It is gone."], ""]);
});

test("while someone else is logged in, the moves wait without being posted", async () => {
  const { server, browser, tab } = setUp();
  tab.play("ld");
  const headers = { "Content-Type": "text/plain", "Tiledeck-Refusal": "other_player" };
  await browser.finish(0, replyWith(403, headers));
  await browser.wait(60_000);
  assert.deepEqual([posted(browser), stored(browser)], [[], ["left,down"]]);
  tab.outbox.wake();
  await browser.recover();
  assert.equal(server.path, "ld");
});

test("a page doesn't show the first moves that another player left", () => {
  const { server, browser } = setUp({ isSaved: false });
  const line = { run: { ...server.run, player: "2" }, inputs: ["left"], token: "theirs" };
  browser.store.save(`tiledeck ${SLOT} theirs`, line);
  assert.equal(browser.open().outbox.shown.path, "");
  assert.deepEqual([posted(browser), stored(browser)], [[], ["left"]]);
});

for (const isSaved of [true, false]) {
  for (const letters of [
    ["ldrul", "ur"],
    ["ur", "ldrul"],
  ]) {
    for (const areClosed of [true, false]) {
      const when = `${letters}, ${isSaved ? "saved" : "on a ticket"}, ${areClosed ? "closed" : "open"}`;
      test(`of two tabs' lines the longer survives: ${when}`, async () => {
        const { server, browser, tab } = setUp({ isSaved });
        const tabs = [tab, browser.open()];
        for (const [index, each] of tabs.entries()) each.play(letters[index]);
        await browser.failAll();
        assert.equal(stored(browser).length, 2);
        for (const each of tabs) each.isOpen = !areClosed;
        if (areClosed) tabs.push(browser.open());
        await browser.recover();
        assert.equal(server.path, "ldrul");
        const isTold = tabs.some((each) => each.rejections.length || each.lostStored);
        // A closed tab's first moves name no run, so they are left for the sender to ask about.
        assert.ok(isTold || (areClosed && !isSaved && stored(browser).includes("up,right")));
      });
    }
  }
}

test("a tab that wakes offline goes on from the other tab's moves", async () => {
  const { server, browser, tab } = setUp();
  const other = browser.open();
  other.play("ld");
  await browser.failAll();
  tab.outbox.wake();
  assert.equal(tab.outbox.shown.path, "ld");
  tab.play("r");
  await browser.failAll();
  await browser.recover();
  assert.equal(server.path, "ldr");
});

test("a tab that wakes holds its input until it has the latest board", async () => {
  const { server, browser, tab } = setUp();
  server.play("ld");
  tab.outbox.wake();
  assert.ok(tab.outbox.isChecking);
  await browser.finish();
  assert.deepEqual([tab.outbox.isChecking, tab.outbox.shown.path], [false, "ld"]);
  assert.deepEqual(tab.rejections, ["moved on"]);
});

test("a check that hangs holds input for under a second", async () => {
  const { browser, tab } = setUp();
  tab.outbox.wake();
  await browser.wait(900);
  assert.ok(!tab.outbox.isChecking);
});

test("moves that the storage won't take are at risk until they are confirmed", async () => {
  const { server, browser, tab } = setUp();
  tab.play("l");
  assert.ok(!tab.outbox.isAtRisk);
  Object.getPrototypeOf(browser.storage).setItem = () => assert.fail("The quota is exceeded.");
  tab.play("d");
  assert.ok(tab.outbox.isAtRisk);
  await browser.recover();
  assert.deepEqual([server.path, tab.outbox.isAtRisk], ["ld", false]);
});

test("play goes on where the storage is blocked", async () => {
  const { server, browser, tab } = setUp();
  browser.storage = null;
  tab.play("ld");
  assert.ok(tab.outbox.isAtRisk);
  await browser.recover();
  assert.equal(server.path, "ld");
});

test("a line in format 1 is sent, and whatever else is stored is left alone", async () => {
  const { server, browser } = setUp();
  const { player, ...run } = server.run;
  const others = { muted: "true", "tiledeck /daily/": "{", "tiledeck /classic/": '{"format":1}' };
  const line = { format: 1, player, run, inputs: ["left", "down"], token: "1_2" };
  Object.assign(browser.storage, others, { [`tiledeck ${SLOT}`]: JSON.stringify(line) });
  browser.open(browser.store.all()[0]);
  assert.equal(browser.requests[0].fields.player, player);
  await browser.recover();
  assert.equal(server.path, "ld");
  assert.deepEqual({ ...browser.storage }, others);
});

test("only moves that couldn't go at once say that they have waited", async () => {
  const { browser, tab } = setUp({ isSaved: false });
  tab.play("l");
  assert.equal(browser.requests[0].fields.waited, undefined);
  await browser.finish(0, NO_ANSWER);
  await browser.wait(1000);
  assert.equal(browser.requests[0].fields.waited, "1");
});

test("a run counts until the server says otherwise, so that Best doesn't fall", () => {
  const { server, browser } = setUp();
  const tab = browser.open({ run: { ...server.run, counts: true } });
  tab.outbox.add("restart");
  assert.ok(tab.outbox.shown.counts);
});

test("an undo isn't taken for a repeat of the moves that another tab has added", async () => {
  const { server, browser, tab } = setUp();
  tab.play("l");
  const other = browser.open();
  await browser.recover();
  other.play("d");
  await browser.recover();
  tab.outbox.add("undo");
  await browser.recover();
  assert.deepEqual([server.path, tab.rejections], ["ld", ["moved on"]]);
});
