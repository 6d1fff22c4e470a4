// Tells a player who is looking elsewhere, by the tab's title and by sound.

import { isOver, scriptData, seat, table } from "./match-snapshot.js";
import { notify } from "./site.js";
import { isMuted, play, setMuted } from "./sounds.js";

const PREFIXES = { turn: "● Your turn · ", over: "Match over · ", paused: "Paused · " };

const heading = document.getElementById("heading");
const siteName = document.title.slice(document.title.lastIndexOf(" · "));
const mute = document.getElementById("mute");
let sounded;

export function toggleMute() {
  setMuted(!isMuted());
  mute.setAttribute("aria-pressed", isMuted());
  play("turn");
}

export function announce(turnTune = "turn") {
  const news = seat === null ? "" : isOver() ? "over" : scriptData().running === seat ? "turn" : "";
  const isPaused = table.matches(".offline[data-practice]") && !isOver();
  document.title = (PREFIXES[isPaused ? "paused" : news] ?? "") + heading.dataset.title + siteName;
  if (news === sounded) return;
  // A match that was over before the page opened makes no sound.
  if (news === "turn") play(turnTune);
  else if (news && sounded !== undefined) play(news);
  sounded = news;
}

export function warnOfTime(seconds) {
  notify(`You have less than ${seconds} seconds left.`);
  play("low");
}

mute.setAttribute("aria-pressed", isMuted());
mute.addEventListener("click", toggleMute);
