// Has the server read a board that was pasted into the form, or anywhere else on the page.

import { say } from "../../config/site.js";
import { numbers } from "../../html/board.js";
import { addressOf, byId } from "./elements.js";
import { askServer } from "./server.js";

/** The text travels in an address, and proxies refuse a longer one. */
const LONGEST_ADDRESS = 8000;

/**
 * @param {() => number[]} currentCells
 * @param {(cells: number[]) => void} onRead
 */
export function onPaste(currentCells, onRead) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

  async function read() {
    const url = `${addressOf(currentCells())}&${new URLSearchParams({ board: field.value })}`;
    const { text, refusal } =
      url.length > LONGEST_ADDRESS ? { text: "", refusal: say("too-long") } : await askServer(url);
    byId("pasted-error").textContent = refusal ?? "";
    field.setAttribute("aria-invalid", `${!text}`);
    if (!text) return field.focus();
    field.blur(); // The arrow keys are for the board again.
    onRead(numbers(text));
    byId("analysis").scrollIntoView({ block: "start" });
  }

  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    read();
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || event.target === field) return;
    field.value = text;
    read();
  });
}
