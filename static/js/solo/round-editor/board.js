// Keeps the board that is tapped and the field that holds it as text in step.

import { numbers } from "../../html/board.js";
import { BoardEditor } from "../../html/board-editor.js";
import { askServer, boardArea, field } from "./fields.js";

const TYPING_PAUSE_MS = 500;
/** Four lines, or sixteen cells. */
const WHOLE_BOARD = /(\n.*){3}|([\d.-][^\d.-]+){15}/;

/** @param {() => void} onChange */
export function editBoard(onChange) {
  const [opening, size] = [field("opening"), field("side")];
  const board = /** @type {HTMLElement} */ (boardArea.querySelector(".board"));
  const controls = /** @type {HTMLElement} */ (boardArea.querySelector(".board-editor"));
  const editor = new BoardEditor(controls, board, (cells) => {
    opening.value = asText(cells);
    size.value = `${Math.sqrt(cells.length)}`;
    showFault("");
    onChange();
  });
  const fault = document.createElement("p");
  fault.className = "errorlist";
  fault.setAttribute("role", "alert");
  opening.after(fault);
  let typingTimer = 0;

  /** @param {string} sentence */
  function showFault(sentence) {
    document.getElementById(`${opening.id}_error`)?.remove();
    fault.textContent = sentence;
    opening.setAttribute("aria-invalid", `${!!sentence}`);
  }

  /** Show the field's board. Says whether it could be read, and is still what the field holds. */
  async function read({ isQuiet = false } = {}) {
    const asked = opening.value;
    const body = new URLSearchParams({ opening: asked, side: size.value });
    const { text, refusal } = await askServer(`${boardArea.dataset.readUrl}`, body);
    if (opening.value !== asked) return false;
    if (text || !isQuiet) showFault(refusal ?? "");
    if (!text) return false;
    const cells = numbers(text);
    size.value = `${Math.sqrt(cells.length)}`;
    editor.show(cells);
    return true;
  }

  async function readPasted() {
    if (await read()) board.scrollIntoView({ block: "nearest" });
    else opening.focus();
  }

  opening.addEventListener("input", (event) => {
    onChange();
    clearTimeout(typingTimer);
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") readPasted();
    // A board that is half typed isn't a mistake yet.
    else typingTimer = setTimeout(read, TYPING_PAUSE_MS, { isQuiet: true });
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const isInField = /** @type {Element} */ (event.target).matches(
      "textarea, input:not([type=radio])",
    );
    // The field shows the board in hand, which a whole pasted board replaces.
    if (event.target === opening && WHOLE_BOARD.test(text ?? "")) opening.select();
    if (!text || isInField) return;
    opening.value = text;
    onChange();
    readPasted();
  });

  // Only the admin's form has a field for the size that can be seen.
  size.addEventListener("change", () => {
    const side = size.value;
    const button = /** @type {HTMLElement} */ (controls.querySelector(`[data-side="${side}"]`));
    if (opening.value === asText(numbers(board.dataset.cells)) || !opening.value) button.click();
  });

  editor.open();
  // A browser may have put back what was typed before a reload.
  addEventListener("pageshow", () => opening.value === opening.defaultValue || read());
}

/**
 * As `notation.write_board` writes it. A board with no tile is blank.
 *
 * @param {number[]} cells
 */
function asText(cells) {
  if (!cells.some(Boolean)) return "";
  const [side, width] = [Math.sqrt(cells.length), `${Math.max(...cells)}`.length];
  const texts = cells.map((value) => `${value || "."}`.padStart(width));
  const row = (/** @type {number} */ n) => texts.slice(n * side, (n + 1) * side).join(" ");
  return Array.from({ length: side }, (_, n) => row(n)).join("\n");
}
