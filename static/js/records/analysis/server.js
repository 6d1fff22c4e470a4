// Asks the page's own address for a part of the page.

import { request, say } from "../../config/site.js";

/** Longer than the server lets a request wait for the coach. */
const PATIENCE_MS = 20_000;

/**
 * Either `text` is the reply, or `refusal` is a sentence that says why there is none.
 *
 * @param {string} url
 * @returns {Promise<{text: string, refusal?: undefined} | {text?: undefined, refusal: string}>}
 */
export async function askServer(url) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await request(url, { headers: { "HX-Request": "true" }, signal });
    const logIn = reply.headers.get("HX-Redirect");
    if (logIn) location.reload();
    else if (reply.ok) return { text: await reply.text() };
    // Anything but plain text is a proxy's page, not for players.
    else if (reply.headers.get("Content-Type")?.startsWith("text/plain")) {
      return { refusal: await reply.text() };
    }
  } catch {
    // The connection is down.
  }
  return { refusal: say("unreachable") };
}
