// The editor's form, and its requests to the server.

import { request, say } from "../../config/site.js";

export const boardArea = /** @type {HTMLElement} */ (document.getElementById("round-board"));
export const form = /** @type {HTMLFormElement} */ (boardArea.closest("form"));

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * The reply's text, or else why there is none. `isFinal` says that asking again wouldn't help.
 *
 * @param {string} url
 * @param {BodyInit} [body]
 * @returns {Promise<{text?: string, refusal?: string, isFinal?: boolean}>}
 */
export async function askServer(url, body) {
  try {
    const reply = await request(url, body ? { method: "POST", body } : {});
    const text = await reply.text();
    if (reply.ok && !reply.redirected) return { text };
    const isSentence = reply.headers.get("Content-Type")?.startsWith("text/plain");
    return { refusal: isSentence ? text : say("unreachable"), isFinal: reply.status < 500 };
  } catch {
    return { refusal: say("unreachable") };
  }
}
