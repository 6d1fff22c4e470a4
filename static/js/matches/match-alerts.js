// Tells a player who is looking elsewhere, by the tab's title and by sound.

import { isOver, scriptData, seat, table } from "./match-snapshot.js";
import { notify, say } from "../config/site.js";
import { isMuted, play, setMuted } from "../html/sounds.js";

const PREFIXES = { turn: `● ${say("turn")} · `, over: `${say("over")} · `, paused: `${say("paused")} · ` };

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
  document.title = (PREFIXES[isPaused ? "paused" : news] ?? "") + heading.lastElementChild.textContent + siteName;
  if (news === sounded) return;
  // A match that was over before the page opened makes no sound.
  if (news === "turn") play(turnTune);
  else if (news && sounded !== undefined) play(news);
  sounded = news;
}

export function warnOfTime(seconds) {
  notify(say("low-on-time", { seconds }));
  play("low");
}

mute.setAttribute("aria-pressed", isMuted());
mute.addEventListener("click", toggleMute);
