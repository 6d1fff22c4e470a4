// What a player of a match by days finds on coming back: the opponent's turn, or the result.

import { numbers } from "../../html/board.js";
import { board, isOver, mayAnimate, scriptData } from "../match-snapshot.js";
import { Playback } from "./playback.js";

const shown = /** @type {HTMLElement} */ (board);
const versionNow = () => Number(shown.dataset.version);

/** @returns {import("./playback.js").Step[]} */
function opponentsSteps() {
  /** @type {[number[], string][]} */
  const turn = scriptData().opponents_turn ?? [];
  const steps = turn.map(([before, action], index) => ({
    version: versionNow() - turn.length + index + 1,
    action,
    before,
    after: turn[index + 1]?.[0] ?? numbers(shown.dataset.cells),
  }));
  return steps.filter(({ before, after }) => `${before}` !== `${after}`);
}

/**
 * Call the returned function when the socket is up, and after each snapshot with the number of
 * actions that it brought.
 *
 * @param {(message: object) => boolean} send Sends on the match's socket.
 */
export function followReturns(send) {
  const button = /** @type {HTMLElement} */ (document.getElementById("show-turn"));
  const playback = new Playback(shown);
  let seenVersion = 0;

  function showWhatIsNew() {
    button.hidden = shown.dataset.turn !== "you" || !opponentsSteps().length;
    if (document.hidden) return;
    const missed = opponentsSteps().filter(({ version }) => version > seenVersion);
    seenVersion = versionNow();
    if (missed.length && mayAnimate() && !isOver()) playback.start(missed);
    if (isOver() && scriptData().is_result_unseen) send({ do: "seen" });
  }

  button.addEventListener("click", () => playback.start(opponentsSteps()));
  for (const type of ["pointerdown", "keydown", "resize"]) {
    addEventListener(type, () => playback.stop(), true);
  }
  document.addEventListener("visibilitychange", showWhatIsNew);
  showWhatIsNew();

  return (/** @type {number} */ actions) => {
    if (actions) playback.stop();
    // The table itself has just animated a single action.
    if (actions === 1 && !document.hidden) seenVersion = versionNow();
    showWhatIsNew();
  };
}
