// Where the log is out of sight, repeats the opponent's last turn beside the board.

// From the fullest form to the shortest. last-turn.css says what each leaves out.
const FORMS = ["list", "run-on", "gains", "pictures"];

const box = document.getElementById("last-turn");
const placeholder = box.firstElementChild;
let shown;

function fit() {
  for (const form of FORMS) {
    box.className = form;
    if (box.scrollHeight <= box.clientHeight) return;
  }
  box.scrollTop = box.scrollHeight;
}

export function showLastTurn() {
  const turn = [...document.querySelectorAll("#log .theirs")].at(-1) ?? placeholder;
  if (shown?.isEqualNode(turn)) return;
  shown = turn.cloneNode(true);
  box.replaceChildren(shown);
  fit();
}

new ResizeObserver(fit).observe(box);
