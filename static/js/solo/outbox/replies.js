// Reads what the server sends: the run in a board partial, and what a reply to a post means.

const RETRY_MS = 1000;
const RETRY_FORBIDDEN_MS = 5000;
const LONGEST_RETRY_MS = 30_000;

/**
 * @param {ParentNode} page A page or a reply that holds the partial.
 * @param {(text: string) => unknown[]} readTiles
 * @returns {import("./lines.js").Run}
 */
export function readRun(page, readTiles) {
  const find = (/** @type {string} */ selector) =>
    /** @type {any} */ (page.querySelector(selector));
  const data = find("#board").dataset;
  const [kind, tile, target] = data.goal?.split(",") ?? [];
  const [limit, twoStars, threeStars] = data.marks?.split(",").map(Number) ?? [];
  return {
    id: find("#game [name=run]").value,
    ticket: find("#game [name=ticket]").value,
    // A race sends the same partial to every racer, so there only the page's form names the player.
    player: find("#game").dataset.player || (find("#controls")?.dataset.player ?? ""),
    version: +data.version,
    cells: data.cells.split(",").map(Number),
    score: +data.score,
    moves: +data.moves,
    tally: +data.tally || 0,
    tiles: readTiles(data.tiles),
    keptGoing: "keptGoing" in data,
    counts: "counts" in data,
    isCoached: "coached" in data,
    playsOffline: "playsOffline" in data,
    browserTiles: data.browserTiles ?? "",
    ...(kind && { goal: { kind, tile: +tile, target: +target }, limit, twoStars, threeStars }),
  };
}

/**
 * Only the game's own headers are believed. Any status can come from a proxy or a captive portal.
 *
 * @param {{status: number, header: (name: string) => string | null, text: string}} response
 * @param {(text: string) => unknown[]} readTiles
 * @returns {import("./core.js").Reply}
 */
export function readReply({ status, header, text }, readTiles) {
  if (header("Tiledeck-Board")) {
    const page = new DOMParser().parseFromString(text, "text/html");
    const notice = page.getElementById("game")?.dataset.notice ?? "";
    return { run: readRun(page, readTiles), html: text, notice };
  }
  const notice = status >= 400 && header("Content-Type")?.startsWith("text/plain") ? text : "";
  const refusal = header("Tiledeck-Refusal");
  // These moves wait for their own player to log in again.
  if (refusal === "other_player") return { notice };
  if (refusal) return { refusal, notice };
  const usualMs = status === 403 ? RETRY_FORBIDDEN_MS : RETRY_MS;
  const askedMs = 1000 * Number(header("Retry-After"));
  return { notice, retryMs: Math.min(askedMs || usualMs, LONGEST_RETRY_MS) };
}
