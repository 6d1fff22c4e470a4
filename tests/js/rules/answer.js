// Answers tests/solo/play/test_browser_rules.py, which sends its cases as JSON on standard input.

import { json } from "node:stream/consumers";
import { openingBoard, tileAfter } from "../../../static/js/rules/chance.js";
import * as rules from "../../../static/js/rules/rules.js";

function slide({ board, direction }) {
  const { cells, points, moved, destinations } = rules.slide(board, direction);
  return [cells, points, moved, rules.isLocked(board), destinations];
}

/** What a page would show after each key. */
function play({ run: opening, tiles, keys }) {
  let run = { ...opening, tiles: rules.readTiles(tiles) };
  return keys.map((key) => {
    run = rules.advance(run, key)?.after ?? run;
    const goal = run.goal && [rules.progress(run), rules.stars(run, run.limit - run.moves)];
    return [run.cells, run.score, run.moves, rules.stateOf(run), rules.hint(run), goal];
  });
}

/** A seed's opening board, and the tile after a number of moves. */
function deal({ cellCount, seed, moves }) {
  const { value, ranking } = tileAfter(cellCount, seed, moves);
  return [openingBoard(cellCount, seed), value, ranking];
}

const answer = { slide, play, deal, hint: rules.hint }[process.argv[2]];
const cases = await json(process.stdin);
console.log(JSON.stringify(cases.map(answer)));
