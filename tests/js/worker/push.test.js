import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const script = readFileSync(new URL("../../../static/js/worker/push.js", import.meta.url), "utf8");

/** Runs the script in a worker whose site has tabs at these paths. `done` lists what it does. */
function worker(...paths) {
  const listeners = {};
  const done = [];
  const tabs = paths.map((path) => ({
    url: `https://site.example${path}`,
    focus: () => done.push(["focus", path]),
  }));
  const self = {
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    registration: {
      showNotification: (title, { body, tag, data }) => done.push([title, body, tag, data.url]),
    },
    clients: { matchAll: async () => tabs, openWindow: (path) => done.push(["open", path]) },
  };
  runInNewContext(script, { self, URL });
  const fire = (type, event) =>
    new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  const click = (url) =>
    fire("notificationclick", { notification: { data: { url }, close: () => done.push("close") } });
  return { done, fire, click };
}

test("a push is shown, in place of any earlier one about its item", async () => {
  const { done, fire } = worker();
  await fire("push", { data: { json: () => ({ title: "Turn", body: "Versus", url: "/a/" }) } });
  assert.deepEqual(done, [["Turn", "Versus", "/a/", "/a/"]]);
});

test("an empty push is shown too", async () => {
  const { done, fire } = worker();
  await fire("push", { data: null });
  assert.deepEqual(done, [["Tiledeck", undefined, "/inbox/", "/inbox/"]]);
});

test("a click goes to the item's tab, or else opens one and leaves the others", async () => {
  const { done, click } = worker("/classic/", "/a/?x");
  await click("/a/");
  await click("/b/");
  assert.deepEqual(done, ["close", ["focus", "/a/?x"], "close", ["open", "/b/"]]);
});
