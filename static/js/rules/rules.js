// The solo rules, as pure functions, so that a move shows before the server confirms it.
// The tests hold them to games/rules. A run is { cells, score, moves, tally, keptGoing, tiles,
// goal, limit, twoStars, threeStars }, where `tiles` are the coming ones: { value, ranking }.

const WINNING_TILE = 2048;

/** In the order that the hint prefers. */
export const DIRECTIONS = ["down", "left", "right", "up"];

const count = (values, value) => values.filter((each) => each === value).length;

const GOALS = {
  tile: { progress: (run) => Math.max(...run.cells) },
  score: { progress: (run) => run.score },
  tiles: { progress: (run) => count(run.cells, run.goal.tile) },
  merges: { tally: (fusions, goal) => count(fusions, 2 * goal.tile) },
  combo: { tally: (fusions) => Number(fusions.length >= 2) },
};

export function slide(cells, direction) {
  const side = Math.sqrt(cells.length);
  const [after, destinations, fusions] = [cells.map(() => 0), [...cells.keys()], []];
  for (let line = 0; line < side; line++) {
    const cellAt = (fromWall) => {
      const along = direction === "left" || direction === "up" ? fromWall : side - 1 - fromWall;
      return direction === "left" || direction === "right" ? line * side + along : along * side + line;
    };
    for (let place = 0, filled = 0, fusable = 0; place < side; place++) {
      const value = cells[cellAt(place)];
      if (!value) continue;
      if (value === fusable) fusions.push(2 * value);
      else filled++;
      fusable = value === fusable ? 0 : value;
      destinations[cellAt(place)] = cellAt(filled - 1);
      after[cellAt(filled - 1)] += value;
    }
  }
  const points = fusions.reduce((sum, value) => sum + value, 0);
  return { cells: after, points, fusions, destinations, moved: after.some((value, i) => value !== cells[i]) };
}

export const isLocked = (cells) => !cells.includes(0) && !DIRECTIONS.some((direction) => slide(cells, direction).moved);

export const progress = (run) => GOALS[run.goal.kind].progress?.(run) ?? run.tally;

/** The stars for a clear with this many moves left. */
export const stars = (run, left) => (left < 0 ? 0 : 1 + (left >= run.twoStars) + (left >= run.threeStars));

export function stateOf(run) {
  if (!run.goal) {
    if (!run.keptGoing && Math.max(...run.cells) >= WINNING_TILE) return "won";
    return isLocked(run.cells) ? "over" : "playing";
  }
  if (progress(run) >= run.goal.target) return "cleared";
  return run.moves >= run.limit || isLocked(run.cells) ? "lost" : "playing";
}

/** A move and the run after it, or nothing if it is no move. With no tile known, `cell` is unset. */
export function advance(run, direction) {
  const slid = slide(run.cells, direction);
  if (!slid.moved || stateOf(run) !== "playing") return;
  const [tile, ...tiles] = run.tiles;
  const cell = tile?.ranking.find((index) => !slid.cells[index]);
  const after = {
    ...run,
    tiles,
    cells: slid.cells.map((value, index) => (index === cell ? tile.value : value)),
    score: run.score + slid.points,
    moves: run.moves + 1,
    tally: run.tally + (GOALS[run.goal?.kind]?.tally?.(slid.fusions, run.goal) ?? 0),
  };
  return { ...slid, direction, before: run.cells, cell, after };
}

/** Of the moves that are least likely to lose at once, the one that scores most, then leaves most empty cells. */
export function hint(run) {
  return DIRECTIONS.map((direction) => {
    // These stand in for the coming tile. Its cell matters only if it is the last one.
    const steps = [2, 4].map((value) => advance({ ...run, tiles: [{ value, ranking: [...run.cells.keys()] }] }, direction));
    const tenths = (test) => steps.reduce((sum, { after }, index) => sum + (stateOf(after) !== "cleared" && test(after)) * [9, 1][index], 0);
    return steps[0] && { ...steps[0], loses: tenths(isLost), locks: tenths(({ cells }) => isLocked(cells)) };
  })
    .filter(Boolean)
    .sort((a, b) => a.loses - b.loses || a.locks - b.locks || b.points - a.points || b.fusions.length - a.fusions.length)[0]?.direction;
}

/** Whether a run that hasn't met its goal never can, as games/rules/bounds.py counts. */
function isLost({ cells, goal, limit, moves, tally }) {
  if (isLocked(cells)) return true;
  if (!goal) return false;
  const [{ kind, tile, target }, left] = [goal, limit - moves];
  const mostTiles = (moves) =>
    cells.reduce((sum, value) => sum + (value <= tile && tile <= value * 2 ** moves) * value, 4 * Math.max(0, moves - Math.log2(tile / 4))) / tile;
  const most = {
    tile: mostTiles(left) * tile,
    tiles: mostTiles(left),
    merges: tally + mostTiles(left - 1) / 2,
    combo: tally + Math.min(left, (cells.length - count(cells, 0) + left - 3) / 2),
  };
  return !left || most[kind] < target;
}

/** Read `data-tiles`: each value, then its ranking with a letter for a cell: a to z, then A on. */
export const readTiles = (text) =>
  [...text.matchAll(/(\d+)([a-z]+)/gi)].map(([, value, letters]) => ({
    value: Number(value),
    ranking: [...letters].map((letter) => letter.charCodeAt() - (letter < "a" ? 65 - 26 : 97)),
  }));
