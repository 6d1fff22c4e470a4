import assert from "node:assert/strict";
import { test } from "node:test";
import {
  changePlayer,
  forgetPlayer,
  GameStore,
  isWaiting,
  noProgress,
  receiveProgress,
  uploadWaiting,
} from "../../../static/js/offline/games.js";
import { boardOf, circled, newStorage, newStore, ownGame } from "./playing.js";

const saved = { player: "1", run: "7", version: 1, note: "" };
const reply = (player, more) => ({ ...noProgress(player), runs: [], isFormerGone: false, ...more });

/** A store with one waiting game and one that the server has. */
function storeOf(player, isAccount, storage) {
  const store = newStore(storage);
  store.progress = { ...noProgress(player), isAccount, best: { "/classic/": 4321 } };
  store.save(circled(ownGame(4, { player, order: 2 }), 3));
  store.save(ownGame(5, { player, order: 1, slot: "/easy/", runId: "3" }));
  return store;
}

test("under seeded drops, lost replies and play during uploads, the server ends with every move", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    let state = seed;
    const chance = (share) => {
      state = (state * 48271) % 2147483647;
      return state % 100 < share;
    };
    const storage = newStorage();
    const server = new Map();
    const shown = new Map();
    const play = () => {
      const store = newStore(storage);
      const last = !chance(20) && store.latest("/classic/");
      const player = store.progress.player;
      const game = circled(last || ownGame(5, { player, order: store.nextOrder(0) }), 2);
      store.save(game);
      shown.set(game.id, game.moves);
    };
    const post = (failures) => async (fields) => {
      if (chance(failures)) throw new Error("dropped");
      server.set(fields.game_id, fields.moves);
      if (chance(failures)) play();
      if (chance(failures)) throw new Error("lost");
      return saved;
    };
    for (let step = 0; step < 15; step++) {
      play();
      await uploadWaiting(newStore(storage), post(30)).catch(() => {});
    }
    await uploadWaiting(newStore(storage), post(0));
    assert.deepEqual([...server], [...shown], `seed ${seed}`);
    assert.deepEqual(await uploadWaiting(newStore(storage), assert.fail), []);
  }
});

test("a refused game stays with its reason, isn't sent again, and holds up no other", async () => {
  const store = storeOf("1", true);
  store.save(circled(ownGame(4, { player: "1", order: 3 }), 5));
  const answers = [{ refusal: "no_replay", reason: "Why." }, saved];
  assert.deepEqual(await uploadWaiting(store, async () => answers.shift()), [saved]);
  await uploadWaiting(store, assert.fail);
  receiveProgress(store, reply("1"), store.games());
  assert.deepEqual(
    store.games().map(({ refusal, moves }) => [refusal, moves.length]),
    [["Why.", 3]],
  );
});

test("the next player neither sees nor sends the last one's games, which wait for their return", async () => {
  const storage = newStorage();
  const store = storeOf("1", true, storage);
  storage["tiledeck-race-shown"] = '{"score": 4321}';
  changePlayer(store, "");
  receiveProgress(store, reply("2", { isAccount: true }), []);
  assert.deepEqual([store.games(), await uploadWaiting(store, assert.fail)], [[], []]);
  assert.doesNotMatch(JSON.stringify(storage), /4321|easy/);
  changePlayer(store, "1");
  assert.deepEqual(store.games().map(isWaiting), [true]);
});

test("a guest's games follow them into an account, and a deleted player's are removed", () => {
  for (const [wasAccount, isAccount, isFormerGone, kept] of [
    [false, true, true, ["2"]],
    [false, true, false, ["1"]],
    [false, false, true, []],
    [true, true, true, []],
  ]) {
    const store = storeOf("1", wasAccount);
    changePlayer(store, "2");
    receiveProgress(store, reply("2", { isAccount, isFormerGone }), []);
    assert.deepEqual(
      [...store.games("1"), ...store.games("2")].map(({ player }) => player),
      kept,
    );
  }
});

test("forgetting a player leaves nothing of theirs", () => {
  const storage = newStorage();
  storage["tiledeck-race-shown"] = '{"score": 4321}';
  forgetPlayer(storeOf("1", true, storage));
  assert.deepEqual(Object.values(storage).map(JSON.parse), [{ ...noProgress(""), format: 1 }]);
});

test("the server's runs replace the copies, but not a waiting game or a later move", () => {
  const run = (slot, id, version) => {
    const now = boardOf([2, 0, 0, 0]);
    return { slot, id, version, now, start: now, moves: "", tiles: "2abcd", later: null };
  };
  const runs = [run("/classic/", "5", 1), run("/easy/", "3", 9), run("/3x3/", "6", 1)];
  const store = storeOf("1", true);
  const known = store.games();
  store.save(ownGame(3, { player: "1", slot: "/3x3/", runId: "6", version: 2 }));
  receiveProgress(store, reply("1", { runs }), known);
  const versions = runs.map(({ slot }) => store.latest(slot).version);
  assert.deepEqual([versions, store.games().length], [[0, 9, 2], 3]);
});

test("with the storage full or blocked, games stay in memory and are known to be at risk", () => {
  const full = newStorage();
  Object.getPrototypeOf(full).setItem = () => assert.fail();
  for (const store of [newStore(full), new GameStore(assert.fail)]) {
    assert.equal(store.hasRoom(), false);
    const game = circled(ownGame(4), 3);
    store.save(game);
    assert.deepEqual([store.latest("/classic/"), store.isAtRisk], [game, true]);
    store.save({ ...game, sentRevision: game.revision });
    assert.equal(store.isAtRisk, false);
  }
  assert.equal(newStore().hasRoom(), true);
});

test("another tab's change tells of a player who has left, and not of a visitor who has become one", () => {
  const hasLeft = (before, after) => {
    const [key, storage] = ["tiledeck offline progress", newStorage()];
    const store = storeOf(before, true, storage);
    const oldValue = storage.getItem(key);
    changePlayer(store, after);
    return store.hasPlayerLeft({ key, oldValue });
  };
  const changes = [hasLeft("1", ""), hasLeft("1", "2"), hasLeft("1", "1"), hasLeft("", "1")];
  assert.deepEqual(changes, [true, true, false, false]);
});
