// Versus at the table: it marks the last slide on the board.

import { startTable } from "./match.js";
import { board, scriptData, seat } from "./match-snapshot.js";

const OPPONENTS_PACE = 0.45;

function markLastSlide() {
  const { direction, made, new: newCell } = document.getElementById("last-slide").dataset;
  board.parentElement.dataset.direction = direction;
  board.querySelectorAll(".cell").forEach((cell, index) => {
    cell.classList.toggle("just-made", made.split(",").includes(`${index}`));
    cell.classList.toggle("just-new", newCell === `${index}`);
  });
}

startTable({
  refresh: markLastSlide,
  showChange({ actions }) {
    if (!actions || scriptData().by === seat) return;
    for (const animation of board.getAnimations({ subtree: true })) animation.playbackRate *= OPPONENTS_PACE;
  },
});
