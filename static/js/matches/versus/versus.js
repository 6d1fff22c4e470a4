// Versus at the table: it marks the last slide on the board, and leaves out slides made in haste.

import { shake } from "../../html/board.js";
import { queue, startTable } from "../match.js";
import { board, isOver, mayAnimate, scriptData, seat } from "../match-snapshot.js";
import { clearStatus, notify } from "../../config/site.js";

const OPPONENTS_PACE = 0.45;
// Nobody answers a slide faster than this.
const REACTION_MS = 250;
// Keys this close together are one burst, as in the solo game.
const BURST_MS = 500;

const unmoved = document.getElementById("unmoved");
let triedAt = -Infinity;
let turnBeganAt = -Infinity;
let wasEarly = false;
let hasNotice = false;

function markLastSlide() {
  const { direction, made, new: newCell } = document.getElementById("last-slide").dataset;
  board.parentElement.dataset.direction = direction;
  board.querySelectorAll(".cell").forEach((cell, index) => {
    cell.classList.toggle("just-made", made.split(",").includes(`${index}`));
    cell.classList.toggle("just-new", newCell === `${index}`);
  });
}

function showGain() {
  const hasMerged = document.getElementById("last-slide").dataset.made !== "";
  if (hasMerged && mayAnimate()) document.querySelector(".near .score")?.animate({ scale: [1, 1.4, 1] }, 300);
}

function showChange({ actions }) {
  if (!actions) return;
  unmoved.textContent = "";
  if (hasNotice) clearStatus("notice");
  hasNotice = false;
  if (scriptData().by === seat) return showGain();
  turnBeganAt = performance.now();
  for (const animation of board.getAnimations({ subtree: true })) animation.playbackRate *= OPPONENTS_PACE;
}

function beforeSlide(direction) {
  const now = performance.now();
  const isInBurst = now - triedAt < BURST_MS;
  const isWaiting = queue.isBusy() || board.dataset.turn !== "you";
  // A burst that runs on into the player's turn was meant for the board before.
  wasEarly = isWaiting || (wasEarly && isInBurst && now - turnBeganAt < REACTION_MS);
  triedAt = now;
  if (queue.isBusy() || (wasEarly && isInBurst)) return false;

  const arrow = document.querySelector(`[data-action="slide ${direction}"]`);
  if (arrow.getAttribute("aria-disabled") !== "true") return true;
  shake(board, direction);
  if (scriptData().running === seat) {
    // The shake says enough to anyone who sees it.
    unmoved.textContent = arrow.title;
  } else {
    notify(arrow.title);
    hasNotice = true;
  }
  return false;
}

const isHeldSlide = ({ repeat, code }) => repeat && seat !== null && !isOver() && /^(Arrow|Key[WASD]$)/.test(code);

startTable({ refresh: markLastSlide, showChange, beforeSlide, pressKey: isHeldSlide, turnTune: "tap" });
