// Tells a player who is looking elsewhere: the tab's title, and a few soft notes.

import { board, pulse, seat } from "./match-table.js";
import { notify } from "./site.js";

const TUNES = { turn: [587, 880], low: [440, 440, 440], over: [784, 659, 523] };

const title = document.title;
const mute = document.getElementById("mute");
let audio, announced;

function remembered(change) {
  try {
    return change(localStorage);
  } catch {
    // Storage can be switched off; the choice then lasts as long as the page.
  }
}

const isMuted = () => mute.ariaPressed === "true";

export function toggleMute() {
  mute.ariaPressed = !isMuted();
  remembered((storage) => storage.setItem("muted", isMuted()));
  play("turn");
}

function play(tune) {
  // A browser plays nothing before the first click, and would play it all at once afterwards.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.13;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.16, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.07);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  });
}

export function announce() {
  if (seat === null) return;
  const news = board.dataset.turn === "over" ? "over" : pulse().running === seat ? "turn" : "";
  if (news === announced) return;
  document.title = { turn: `● Your turn · ${title}`, over: `Match over · ${title}` }[news] ?? title;
  if (news === "turn" || (news && announced !== undefined)) play(news);
  announced = news;
}

export function warnOfTime() {
  notify("You have less than 30 seconds left.");
  play("low");
}

mute.ariaPressed = remembered((storage) => storage.getItem("muted")) === "true";
// Safari lets a page make sound only from a context that began in a tap.
addEventListener("click", () => isMuted() || (audio ??= new AudioContext()).resume(), { once: true });
