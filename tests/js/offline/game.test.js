import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterMove,
  afterUndo,
  bestScore,
  follow,
  gameOfLine,
  hasEnded,
  newGame,
  noProgress,
  roundsEarned,
  withOwnTiles,
} from "../../../static/js/offline/games.js";
import { DIRECTIONS } from "../../../static/js/rules/rules.js";
import { boardOf, circled, ownGame, serversTiles } from "./playing.js";

/** The server's run after a number of moves, with all its tiles. */
const serversRun = (moves) => circled(ownGame(4, { later: { after: 0, seed: "secret" } }), moves);

/** That run as a page gets it: its board, and eight tiles. */
const confirmed = ({ now }) =>
  newGame({ player: "1", slot: "/classic/", runId: "7", now, tiles: serversTiles(now.moves, 8) });

const checkpointsOf = (game) => game.checkpoints.map(({ moves }) => moves);

test("undo retraces a long game board by board, and the same move brings the same tile", () => {
  const boards = [];
  let game = circled(ownGame(6), 380);
  for (let made = 0; made < 25; made++) {
    boards.push(game.now.cells);
    game = circled(game, 1);
  }
  const last = game;
  assert.deepEqual(checkpointsOf(last), [0, 200, 360, 370, 380, 390, 400]);
  for (const cells of boards.toReversed()) {
    game = afterUndo(game);
    assert.deepEqual(game.now.cells, cells);
  }
  assert.deepEqual(checkpointsOf(game), [0, 200, 360, 370, 380]);
  assert.deepEqual([game.now.counts, game.id], [false, last.id]);
  for (let made = 0; made < 25; made++) game = circled(game, 1);
  assert.deepEqual(game.now.cells, last.now.cells);
});

test("an undo after the end goes on in a copy", () => {
  const ended = circled(ownGame(3), 1000);
  const copy = afterUndo(ended);
  assert.deepEqual([hasEnded(ended), hasEnded(copy), copy.revision], [true, false, 1]);
  assert.notEqual(copy.id, ended.id);
});

test("a ranked run stops where the server's tiles do, and its own tiles begin there", () => {
  const stopped = circled(confirmed(serversRun(5)), 100);
  assert.equal(stopped.now.moves, 13);
  const going = circled(withOwnTiles(stopped), 10);
  assert.deepEqual([going.later.after, going.now.moves], [13, 23]);
});

test("a pause adds at most a minute, and a clock that is set back adds nothing", () => {
  const first = circled(ownGame(4), 1);
  const next = (time) =>
    ["left", "right", "up"].map((way) => afterMove(first, way, first.movedAt + time)).find(Boolean);
  assert.deepEqual(
    [500, 1e7, -1e7].map((time) => next(time).playedMs),
    [500, 60_000, 0],
  );
});

test("the copy of a run played online can undo its last 32 moves", () => {
  let copy = confirmed(serversRun(0));
  for (let moves = 3; moves <= 45; moves += 3) {
    const run = serversRun(moves);
    copy = follow(copy, `${run.moves.slice(-3)}lu`, confirmed(run));
  }
  for (let moves = 44; moves >= 13; moves--) {
    copy = afterUndo(copy);
    assert.deepEqual(copy.now.cells, serversRun(moves).now.cells);
  }
  assert.equal(afterUndo(copy), undefined);
});

test("the copy follows an undo, and starts afresh if the run has gone another way", () => {
  const copy = follow(confirmed(serversRun(0)), serversRun(6).moves, confirmed(serversRun(6)));
  assert.equal(follow(copy, "", confirmed(serversRun(5))).moves, serversRun(5).moves);
  for (const letters of ["", "uuu"]) {
    assert.equal(follow(copy, letters, confirmed(serversRun(9))).moves, "");
  }
});

test("a line that the outbox has set aside becomes a game, as far as its tiles are known", () => {
  const { now } = serversRun(0);
  const inputs = [...serversRun(9).moves].map((letter) => DIRECTIONS.find(([l]) => l === letter));
  const run = { ...now, id: "7", version: 0, player: "1", tiles: serversTiles(0, 8) };
  const game = gameOfLine({ slot: "/classic/", run, inputs }, 1);
  assert.deepEqual([game.now.cells, game.revision], [serversRun(8).now.cells, 8]);
});

test("a clear opens the next round, and the best stars and scores stand", () => {
  const goal = { kind: "tile", tile: 8, target: 8 };
  const round = (slot, tile, moves) => ({
    slot,
    now: boardOf([tile, 0, 0, 0], { goal, limit: 10, twoStars: 3, threeStars: 6, moves }),
  });
  const progress = { ...noProgress("1"), rounds: ["/a/", "/b/", "/c/", "/d/"], openRounds: 2 };
  progress.stars = { "/a/": 2 };
  const games = [round("/a/", 8, 10), round("/b/", 8, 4), round("/b/", 8, 7), round("/c/", 4, 10)];
  assert.deepEqual(roundsEarned(progress, games), { stars: [2, 3, 0, 0], open: 3 });

  const scored = (score, counts) => ({ slot: "/classic/", now: { score, counts } });
  assert.equal(bestScore(progress, [scored(40, true), scored(90, false)], "/classic/"), 40);
});
