// A few soft notes for a player who is looking elsewhere.

const TUNES = { turn: [587, 880], tap: [587], low: [440, 440, 440], over: [784, 659, 523], paired: [523, 659, 784] };
const NOTE_GAP = 0.13;
const FADE = 0.25;

let audio;
let muted = false;
try {
  muted = localStorage.getItem("muted") === "true";
} catch {
  // Storage can be switched off. The choice then lasts as long as the page.
}

export const isMuted = () => muted;

export function setMuted(choice) {
  muted = choice;
  try {
    localStorage.setItem("muted", muted);
  } catch {
    // As above.
  }
}

function startAudio() {
  if (!muted && window.AudioContext) (audio ??= new AudioContext()).resume();
}

/** Resolves once the tune has been heard, or at once if it can't be played. */
export async function play(tune) {
  // A browser plays nothing before the first click, and would play it all at once afterwards.
  if (muted || navigator.userActivation?.hasBeenActive === false) return;
  startAudio();
  if (!audio) return;
  TUNES[tune].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.16, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.07);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  });
  // A timer, since a note never ends if the browser is holding the sound back.
  await new Promise((resolve) => setTimeout(resolve, 1000 * ((TUNES[tune].length - 1) * NOTE_GAP + FADE)));
}

// Safari lets a page make sound only from a context that began in a tap or a key press.
for (const type of ["click", "keydown"]) addEventListener(type, startAudio, { once: true });
