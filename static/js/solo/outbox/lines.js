// A line of play: a run as the server last confirmed it, and the inputs that were made after that.
// An input is a direction, "keep going", "undo" or "restart". Each adds one to the run's version.

/**
 * @typedef {object} Run What rules.js plays, and the names by which the server knows it.
 * @property {string} id Empty until the first move has saved the run.
 * @property {string} ticket Stands for the run until then.
 * @property {string} player Whom it was shown to. Empty for a visitor.
 * @property {number} version
 * @property {number[]} cells
 * @property {number} score
 * @property {number} moves
 * @property {unknown[]} tiles The coming ones, as far as they are known.
 * @property {boolean} [keptGoing]
 * @property {boolean} [counts] False after an undo, or the coach's advice.
 * @property {boolean} [isCoached]
 * @property {boolean} [playsOffline] A line of it that the server didn't take can be uploaded.
 * @property {string} [browserTiles] After how many moves a browser's seed deals, and that seed.
 * @property {boolean} [isUnknown] Only the server can tell the whole of this board.
 *
 * @typedef {object} Line
 * @property {Run} run
 * @property {string[]} inputs
 * @property {string} token Tells the server that posts belong together, so that none counts twice.
 *
 * @typedef {object} Rules
 * @property {(run: Run, direction: string) => {after: Run} | undefined} advance
 * @property {(run: Run) => string} stateOf
 */

const MOST_MOVES_IN_A_POST = 64;

/** @param {string} input */
export const isMove = (input) => ["left", "right", "up", "down"].includes(input);

/**
 * Whether a page shows this input at once. An undo or a restart shows nothing until it is answered.
 *
 * @param {string} input
 */
export const isShown = (input) => isMove(input) || input === "keep going";

/**
 * @param {string[]} inputs
 * @param {(input: string) => boolean} test
 */
export function leading(inputs, test) {
  const end = inputs.findIndex((input) => !test(input));
  return end < 0 ? inputs : inputs.slice(0, end);
}

/**
 * The version that a line's shown inputs lead to. Of two lines, the longer has the higher one.
 *
 * @param {Line} line
 */
export const lengthOf = ({ run, inputs }) => run.version + leading(inputs, isShown).length;

/**
 * Whether a stored line, which began at `start`, may be part of `run` in the same game. One that
 * began on a ticket names no run, so any of its player's will do, or anyone's if it is a visitor's.
 *
 * @param {Run} start
 * @param {Run} run
 */
export const mayBelong = (start, run) =>
  start.id ? start.id === run.id : [run.player, ""].includes(start.player);

/**
 * @param {Rules} rules
 * @param {Run} run
 * @param {string} input
 * @returns {Run}
 */
function afterInput(rules, run, input) {
  if (input === "keep going") return { ...run, keptGoing: true };
  const step = isMove(input) && rules.advance(run, input);
  return step ? { ...step.after, isUnknown: !run.tiles.length } : { ...run, isUnknown: true };
}

/**
 * The run as it should be after these inputs.
 *
 * @param {Rules} rules
 * @param {Run} start
 * @param {string[]} inputs
 */
export const predict = (rules, start, inputs) =>
  inputs.reduce((run, input) => afterInput(rules, run, input), start);

/**
 * What is left of a line now that the server has `run`, or nothing if that run went another way.
 * The boards decide this, because a reply can be lost, and another tab can send the same moves.
 *
 * @param {Rules} rules
 * @param {Line} line
 * @param {Run} run
 * @returns {Line | undefined}
 */
export function remainderOf(rules, line, run) {
  const count = run.version - line.run.version;
  if (count < 0 || run.version > lengthOf(line) || (line.run.id && line.run.id !== run.id)) return;
  const { cells, score, moves, isUnknown } = predict(rules, line.run, line.inputs.slice(0, count));
  const isSame =
    score === run.score &&
    moves === run.moves &&
    cells.every((value, cell) => value === run.cells[cell] || (isUnknown && !value));
  return isSame ? { ...line, run, inputs: line.inputs.slice(count) } : undefined;
}

/**
 * The inputs of a line's next post. Moves go together, and anything else goes alone.
 *
 * @param {Line} line
 */
export const batchOf = ({ inputs }) =>
  isMove(inputs[0]) ? leading(inputs, isMove).slice(0, MOST_MOVES_IN_A_POST) : inputs.slice(0, 1);

/**
 * The fields by which a request names a run.
 *
 * @param {Run} run
 */
export const fieldsOf = ({ id, version, ticket, player }) => ({
  run: id,
  version: `${version}`,
  ticket,
  player,
});
