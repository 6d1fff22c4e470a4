// "Practise my mistakes". A key or a swipe presses an answer's button, and the best move is animated.

import { notify, say } from "../config/site.js";
import { animateNewTile, animateSlide, numbers, onDirection, shake } from "../html/board.js";

/** After this long with no reply, the player may answer again. */
const PATIENCE_MS = 8000;

const board = /** @type {HTMLElement} */ (document.getElementById("board"));
const question = document.getElementById("question");

/** @param {HTMLElement} form */
function takeAnswers(form) {
  let sentAt = -PATIENCE_MS;
  // A second key would race the first, and the page could be left with neither's reply.
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PATIENCE_MS) return event.preventDefault();
    sentAt = event.timeStamp;
    for (const button of form.querySelectorAll("button")) {
      button.classList.toggle("primary", button === event.submitter);
    }
  });
  onDirection(document.getElementById("puzzle"), (/** @type {string} */ direction) => {
    const button = /** @type {HTMLButtonElement} */ (form.querySelector(`[value=${direction}]`));
    if (!button.disabled) return button.click();
    shake(board, direction);
    notify(say("slides-nothing"));
  });
}

function showBestMove() {
  const { before, destinations, newCell } = board.dataset;
  animateSlide(board, { before: numbers(before), destinations: numbers(destinations) });
  animateNewTile(board, Number(newCell), 0);
}

if (question) takeAnswers(question);
else showBestMove();
